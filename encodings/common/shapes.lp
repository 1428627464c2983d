% All shapes of cell. The fact shape/1 chooses one.

#include "square.lp".
#include "triangle.lp".
#include "hexagon.lp".
