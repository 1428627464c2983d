kind: latin
source: Euler's 36 officers (1782), shown to be impossible by Gaston Tarry (1900)
order: 6
orthogonal: 2
expect: {status: unsolvable}
