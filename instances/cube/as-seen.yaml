kind: cube
source: written for this project
faces: |2
     OB
     RY
  BG YG OR YW
  OB RY BW RG
     WO
     WG
expect: {length: 7, count: 1}
