# Grids that defeat one encoding or one heuristic. LSENCODE names a folder with Carla Gomes's files.
instances:
  - awkward.yaml
  - {generate: latin, size: 200, holes: 2000, seed: 1}
  - $LSENCODE/qwh.order33.holes381.pls
contenders:
  ours: {}
time_limit: 40
memory_limit: 400
