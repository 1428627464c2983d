% All flat shapes of cell. The fact shape/1 chooses one.

#include "../common/square.lp".
#include "../common/triangle.lp".
#include "../common/hexagon.lp".
