# python -m benchmarks.packing.draw_boards 2027 1000
---
kind: packing
name: plain-1
pieces: pentominoes
board: ".####.##/########/########/########/########/###.####/########/###.####"
---
kind: packing
name: plain-2
pieces: pentominoes
board: "#########/########./#.#######/#########/#########/.########/#########"
---
kind: packing
name: plain-3
pieces: pentominoes
board: "#.#######/#########/#########/####.####/##.######/#########/#########"
---
kind: packing
name: plain-4
pieces: pentominoes
board: "###########../#############/#############/###.########./############."
---
kind: packing
name: mirror-5
pieces: pentominoes
board: "###########/###########/###.###.###/###########/.#########./.#########."
---
kind: packing
name: half-turn-6
pieces: pentominoes
board: "#.#####./########/########/########/########/########/########/.#####.#"
---
kind: packing
name: two-mirrors-7
pieces: pentominoes
board: ".########./.########./##########/.########./##########/.########./.########."
---
kind: packing
name: mirror-8
pieces: pentominoes
board: "#########/#########/####.####/#########/#########/#.#####.#/#########"
---
kind: packing
name: half-turn-9
pieces: pentominoes
board: "########/######.#/########/##.#####/#####.##/########/#.######/########"
---
kind: packing
name: two-mirrors-10
pieces: pentominoes
board: "########/#.####.#/########/########/########/########/#.####.#/########"
