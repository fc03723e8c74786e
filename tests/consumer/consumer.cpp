// Prints a maze by way of the fetched library.

#include <iostream>

#include "mazehex/maze_generator.hpp"

int main() { mazehex::MazeGenerator(12, 7).print(std::cout); }
