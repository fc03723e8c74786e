// The version of both programs, which CMakeLists.txt reads from here.

#pragma once

namespace mazehex::cli {

constexpr const char* version = "2.4.0";

}  // namespace mazehex::cli
