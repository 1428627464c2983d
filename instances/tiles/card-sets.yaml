# 36 commercial card sets.
kind: tiles
name: Pippi Langstrumpf Absolut knifflig!
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 148, up_to_symmetry: 37}
board: 3x3
match:
  pairs:
  - [Pippi 1, Pippi 2]
  - [Monkey 1, Monkey 2]
  - [Horse 1, Horse 2]
tiles:
- [Monkey 2, Horse 2, Pippi 1, Pippi 1]
- [Monkey 2, Pippi 1, Monkey 2, Horse 1]
- [Horse 2, Pippi 1, Monkey 2, Pippi 2]
- [Pippi 2, Horse 1, Monkey 1, Horse 2]
- [Monkey 1, Pippi 2, Horse 2, Horse 2]
- [Monkey 1, Horse 1, Pippi 1, Pippi 1]
- [Monkey 2, Horse 1, Pippi 2, Monkey 1]
- [Horse 1, Monkey 1, Pippi 2, Horse 2]
- [Pippi 2, Monkey 2, Monkey 1, Horse 1]
---
kind: tiles
name: Beautiful Bugs (Lagoon)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [Rot Kopf, Rot Körper]
  - [Grün Kopf, Grün Körper]
  - [Blau Kopf, Blau Körper]
  - [Schwarz Kopf, Schwarz Körper]
tiles:
- [Rot Körper, Blau Körper, Grün Körper, Blau Kopf]
- [Schwarz Körper, Grün Kopf, Rot Kopf, Blau Kopf]
- [Blau Körper, Rot Kopf, Grün Kopf, Grün Körper]
- [Grün Kopf, Schwarz Kopf, Rot Kopf, Schwarz Kopf]
- [Rot Körper, Blau Kopf, Schwarz Kopf, Schwarz Körper]
- [Grün Körper, Schwarz Körper, Blau Körper, Blau Körper]
- [Rot Körper, Rot Kopf, Grün Kopf, Schwarz Körper]
- [Schwarz Kopf, Grün Körper, Schwarz Körper, Rot Körper]
- [Blau Kopf, Rot Kopf, Grün Kopf, Blau Kopf]
---
kind: tiles
name: Cats Scramble Squares
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [brown low, brown up]
  - [white gray low, white gray up]
  - [black left, black right]
  - [white red low, white red up]
tiles:
- [brown low, black left, white red low, white gray low]
- [white red up, white gray low, brown up, black right]
- [black right, white red up, black right, white gray up]
- [white red up, black right, brown up, white gray up]
- [brown low, white gray up, white red low, black left]
- [black left, brown up, white red up, white gray low]
- [brown low, white gray low, black left, white red up]
- [white red up, brown up, white gray low, white gray up]
- [white red low, brown low, black left, brown low]
---
kind: tiles
name: Crazy9 Ketner Owls
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [green 1, green 2]
  - [purple 1, purple 2]
  - [blue 2, blue 1]
  - [pink 2, pink 1]
tiles:
- [green 1, blue 2, pink 2, purple 1]
- [purple 1, pink 2, green 2, blue 1]
- [purple 1, blue 2, green 2, pink 1]
- [pink 1, blue 2, purple 2, green 1]
- [green 1, pink 2, purple 2, blue 1]
- [green 1, pink 2, purple 2, pink 1]
- [purple 1, pink 2, blue 2, green 1]
- [purple 1, blue 2, green 2, pink 1]
- [purple 1, blue 2, green 2, blue 1]
---
kind: tiles
name: Danger Puzzle
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 6x6
match:
  pairs:
  - [High Voltage - Poison, Poison - High Voltage]
  - [Radiation - High Voltage, High Voltage - Radiation]
  - [Poison - Explosive, Explosive - Poison]
  - [Explosive - Radiation, Radiation - Explosive]
  - [Bio Hazard - Radiation, Radiation - Bio Hazard]
  - [Nuclear - Bio Hazard, Bio Hazard - Nuclear]
  - [High Voltage - Nuclear, Nuclear - High Voltage]
  - [Poison - Nuclear, Nuclear - Poison]
  - [Radiation - Poison, Poison - Radiation]
  - [Radiation - Nuclear, Nuclear - Radiation]
  - [Nuclear - Explosive, Explosive - Nuclear]
  - [High Voltage - Explosive, Explosive - High Voltage]
  - [Explosive - Flammable, Flammable - Explosive]
  - [Flammable - Nuclear, Nuclear - Flammable]
  - [Bio Hazard - High Voltage, High Voltage - Bio Hazard]
  - [Flammable - Bio Hazard, Bio Hazard - Flammable]
  - [Radiation - Flammable, Flammable - Radiation]
  - [Bio Hazard - Explosive, Explosive - Bio Hazard]
  - [Flammable - High Voltage, High Voltage - Flammable]
  - [Flammable - Poison, Poison - Flammable]
  - [Poison - Bio Hazard, Bio Hazard - Poison]
tiles:
- [High Voltage - Poison, Poison - Explosive, Explosive - Radiation, Radiation - High Voltage]
- [Bio Hazard - Radiation, Radiation - High Voltage, High Voltage - Nuclear, Nuclear - Bio Hazard]
- [Nuclear - High Voltage, High Voltage - Radiation, Radiation - Poison, Poison - Nuclear]
- [Poison - Radiation, Radiation - Nuclear, Nuclear - Explosive, Explosive - Poison]
- [High Voltage - Explosive, Explosive - Flammable, Flammable - Nuclear, Nuclear - High Voltage]
- [Bio Hazard - High Voltage, High Voltage - Radiation, Radiation - Flammable, Flammable - Bio Hazard]
- [Explosive - Radiation, Radiation - Flammable, Flammable - Bio Hazard, Bio Hazard - Explosive]
- [Bio Hazard - High Voltage, High Voltage - Radiation, Radiation - Explosive, Explosive - Bio Hazard]
- [Bio Hazard - Explosive, Explosive - Radiation, Radiation - High Voltage, High Voltage - Bio Hazard]
- [Bio Hazard - High Voltage, High Voltage - Flammable, Flammable - Radiation, Radiation - Bio Hazard]
- [Radiation - Explosive, Explosive - Flammable, Flammable - High Voltage, High Voltage - Radiation]
- [Flammable - Explosive, Explosive - Bio Hazard, Bio Hazard - Radiation, Radiation - Flammable]
- [High Voltage - Flammable, Flammable - Explosive, Explosive - Bio Hazard, Bio Hazard - High Voltage]
- [Flammable - High Voltage, High Voltage - Explosive, Explosive - Nuclear, Nuclear - Flammable]
- [Flammable - Radiation, Radiation - High Voltage, High Voltage - Nuclear, Nuclear - Flammable]
- [Explosive - Radiation, Radiation - Bio Hazard, Bio Hazard - Nuclear, Nuclear - Explosive]
- [Radiation - Explosive, Explosive - High Voltage, High Voltage - Bio Hazard, Bio Hazard - Radiation]
- [Bio Hazard - Explosive, Explosive - High Voltage, High Voltage - Flammable, Flammable - Bio Hazard]
- [Poison - High Voltage, High Voltage - Explosive, Explosive - Nuclear, Nuclear - Poison]
- [Nuclear - Explosive, Explosive - Flammable, Flammable - Bio Hazard, Bio Hazard - Nuclear]
- [Radiation - Nuclear, Nuclear - Explosive, Explosive - Flammable, Flammable - Radiation]
- [Bio Hazard - Explosive, Explosive - High Voltage, High Voltage - Nuclear, Nuclear - Bio Hazard]
- [Flammable - Poison, Poison - Bio Hazard, Bio Hazard - Nuclear, Nuclear - Flammable]
- [Explosive - Nuclear, Nuclear - Flammable, Flammable - Radiation, Radiation - Explosive]
- [Flammable - Nuclear, Nuclear - Explosive, Explosive - Radiation, Radiation - Flammable]
- [Radiation - Nuclear, Nuclear - Bio Hazard, Bio Hazard - High Voltage, High Voltage - Radiation]
- [Radiation - Bio Hazard, Bio Hazard - High Voltage, High Voltage - Nuclear, Nuclear - Radiation]
- [Bio Hazard - Nuclear, Nuclear - Flammable, Flammable - Radiation, Radiation - Bio Hazard]
- [Bio Hazard - Poison, Poison - Flammable, Flammable - High Voltage, High Voltage - Bio Hazard]
- [Nuclear - Bio Hazard, Bio Hazard - Flammable, Flammable - Explosive, Explosive - Nuclear]
- [Nuclear - High Voltage, High Voltage - Bio Hazard, Bio Hazard - Flammable, Flammable - Nuclear]
- [Nuclear - Bio Hazard, Bio Hazard - Radiation, Radiation - Flammable, Flammable - Nuclear]
- [Nuclear - Radiation, Radiation - High Voltage, High Voltage - Explosive, Explosive - Nuclear]
- [High Voltage - Flammable, Flammable - Bio Hazard, Bio Hazard - Nuclear, Nuclear - High Voltage]
- [Flammable - High Voltage, High Voltage - Nuclear, Nuclear - Bio Hazard, Bio Hazard - Flammable]
- [Bio Hazard - Nuclear, Nuclear - High Voltage, High Voltage - Explosive, Explosive - Bio Hazard]
---
kind: tiles
name: Das verflixte Flugzeug-Spiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [blau vorn, blau hinten]
  - [grün vorn, grün hinten]
  - [gelb vorn, gelb hinten]
  - [weiß vorn, weiß hinten]
tiles:
- [gelb hinten, blau vorn, grün vorn, weiß hinten]
- [weiß hinten, grün vorn, gelb vorn, blau hinten]
- [gelb hinten, grün vorn, weiß vorn, grün hinten]
- [grün hinten, weiß hinten, blau vorn, gelb vorn]
- [gelb hinten, grün hinten, blau vorn, weiß vorn]
- [blau vorn, gelb hinten, weiß hinten, grün vorn]
- [blau hinten, weiß hinten, blau vorn, gelb vorn]
- [blau hinten, gelb hinten, grün vorn, weiß vorn]
- [grün hinten, weiß hinten, blau vorn, gelb vorn]
---
kind: tiles
name: Das verflixte Hundespiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [black front, black back]
  - [white brown front, white brown back]
  - [black white back, black white front]
  - [black brown front, black brown back]
tiles:
- [black front, white brown back, black white back, white brown front]
- [black brown front, black white back, white brown back, white brown front]
- [black front, black brown back, black white back, white brown front]
- [black front, black white back, black back, black brown front]
- [black white front, black brown back, black back, white brown front]
- [white brown front, black back, black white back, black brown front]
- [white brown front, black white back, white brown back, black brown front]
- [black white front, white brown back, black back, black brown front]
- [black white front, black brown back, black back, black brown front]
---
kind: tiles
name: Das verflixte Legespiel (Sparkasse) - Geldscheine
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [grün links, grün rechts]
  - [braun links, braun rechts]
  - [rot links, rot rechts]
  - [blau links, blau rechts]
tiles:
- [braun rechts, rot links, blau rechts, grün links]
- [rot links, blau links, blau links, rot rechts]
- [grün links, rot rechts, braun links, blau rechts]
- [blau links, rot links, blau links, grün rechts]
- [blau rechts, grün rechts, braun links, rot rechts]
- [braun rechts, blau links, rot links, grün links]
- [blau rechts, grün links, rot links, rot rechts]
- [braun rechts, blau rechts, blau links, grün rechts]
- [rot links, grün rechts, braun links, blau links]
---
kind: tiles
name: Das verflixte Schildkrötenspiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [red yellow low, red yellow up]
  - [red green low, red green up]
  - [red black up, red black low]
  - [green yellow up, green yellow low]
tiles:
- [red yellow low, red black up, green yellow up, red green low]
- [red green low, green yellow up, red yellow up, red black low]
- [red green low, red black up, red yellow up, green yellow low]
- [green yellow low, red black up, red green up, red yellow low]
- [red yellow low, green yellow up, red green up, red black low]
- [red yellow low, green yellow up, red green up, green yellow low]
- [red green low, green yellow up, red black up, red yellow low]
- [red green low, red black up, red yellow up, green yellow low]
- [red green low, red black up, red yellow up, red black low]
---
kind: tiles
name: Das verflixte Tom & Jerry Spiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [Orange upper, Orange lower]
  - [Blue upper, Blue lower]
  - [Pink upper, Pink lower]
  - [Green upper, Green lower]
tiles:
- [Orange lower, Blue upper, Green upper, Blue lower]
- [Orange lower, Pink upper, Green upper, Blue lower]
- [Blue lower, Orange upper, Green upper, Pink lower]
- [Green lower, Pink upper, Orange upper, Pink lower]
- [Green lower, Blue upper, Orange upper, Pink lower]
- [Green lower, Orange upper, Pink upper, Blue lower]
- [Orange lower, Pink upper, Green upper, Blue lower]
- [Orange lower, Blue upper, Green upper, Pink lower]
- [Pink lower, Green upper, Orange upper, Blue lower]
---
kind: tiles
name: Der Sternenhimmel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 112, up_to_symmetry: 28}
board: 3x3
match:
  pairs:
  - [Sonne, Sonne]
  - [Planet, Planet]
  - [Stern 3 Zacken, Stern 2 Zacken]
  - [Mond steil, Mond flach]
tiles:
- [Planet, Sonne, Stern 3 Zacken, Mond steil]
- [Planet, Stern 2 Zacken, Planet, Sonne]
- [Mond steil, Planet, Sonne, Stern 3 Zacken]
- [Stern 2 Zacken, Sonne, Mond flach, Planet]
- [Planet, Mond steil, Stern 2 Zacken, Sonne]
- [Sonne, Stern 2 Zacken, Planet, Mond flach]
- [Stern 2 Zacken, Mond flach, Planet, Sonne]
- [Stern 3 Zacken, Sonne, Stern 2 Zacken, Mond flach]
- [Planet, Stern 3 Zacken, Mond flach, Sonne]
---
kind: tiles
name: Die Katzen-Knobelei
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [Rot Kopf, Rot Schwanz]
  - [Lila Kopf, Lila Schwanz]
  - [Blau Schwanz, Blau Kopf]
  - [Orange Kopf, Orange Schwanz]
tiles:
- [Rot Kopf, Lila Schwanz, Blau Schwanz, Lila Kopf]
- [Orange Kopf, Lila Kopf, Rot Schwanz, Blau Schwanz]
- [Blau Kopf, Lila Schwanz, Rot Schwanz, Orange Kopf]
- [Orange Kopf, Blau Schwanz, Rot Schwanz, Lila Kopf]
- [Blau Kopf, Orange Schwanz, Rot Schwanz, Orange Kopf]
- [Rot Kopf, Lila Schwanz, Blau Schwanz, Orange Kopf]
- [Rot Kopf, Orange Schwanz, Blau Schwanz, Lila Kopf]
- [Lila Kopf, Rot Kopf, Orange Schwanz, Blau Schwanz]
- [Blau Kopf, Rot Schwanz, Orange Schwanz, Lila Kopf]
---
kind: tiles
name: Die Schweine-Knobelei
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [pink up, pink low]
  - [stripes up, stripes low]
  - [blue drops up, blue drops down]
  - [black spots up, black spots low]
tiles:
- [pink up, stripes up, pink up, stripes up]
- [blue drops up, black spots up, pink low, stripes low]
- [pink up, stripes up, pink up, black spots low]
- [pink low, black spots up, stripes up, black spots low]
- [pink up, stripes up, pink up, black spots low]
- [pink low, stripes up, blue drops down, stripes low]
- [stripes low, blue drops up, black spots low, blue drops down]
- [pink low, black spots up, stripes low, blue drops down]
- [blue drops up, pink up, stripes low, black spots low]
---
kind: tiles
name: Dolphin Scramble Squares
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [Green head, Green tail]
  - [Orange head, Orange tail]
  - [Grey heads, Gray tails]
  - [Purple heads, Purple tails]
tiles:
- [Purple tails, Green tail, Grey heads, Orange tail]
- [Green tail, Gray tails, Orange head, Green head]
- [Orange tail, Gray tails, Green head, Purple heads]
- [Green tail, Orange tail, Gray tails, Purple tails]
- [Orange tail, Grey heads, Purple heads, Orange head]
- [Gray tails, Purple tails, Green head, Purple heads]
- [Gray tails, Orange head, Purple heads, Green head]
- [Purple tails, Orange head, Grey heads, Green head]
- [Orange head, Gray tails, Green head, Purple heads]
---
kind: tiles
name: Fantastische Fische
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [clownfish head right, clownfisch tail right]
  - [shark head right, shark tail right]
  - [angelfish head left, angelfish tail left]
  - [seahorse head left, seahorse tail left]
  - [shark head left, shark tail left]
  - [clownfish head left, clownfish tail left]
  - [angelfish head right, angelfish tail right]
  - [seahorse head right, seahorse tail right]
tiles:
- [shark head right, seahorse tail left, clownfish tail left, clownfish head right]
- [clownfisch tail right, angelfish head left, seahorse head left, seahorse head left]
- [seahorse head right, angelfish tail right, clownfish head left, angelfish tail left]
- [shark tail right, clownfish head left, shark tail right, seahorse head right]
- [seahorse tail left, shark tail right, angelfish head left, clownfish tail left]
- [clownfish tail left, angelfish head left, shark head left, shark head right]
- [angelfish head right, seahorse tail left, shark head right, angelfish head right]
- [angelfish tail left, clownfisch tail right, angelfish head left, seahorse head left]
- [shark tail left, shark tail right, seahorse head right, clownfish head right]
---
kind: tiles
name: Geduld
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [Rot (nach links) oben, Rot (nach links) unten]
  - [Gelb (nach rechts) oben, Gelb (nach rechts) unten]
  - [Gelb (nach links) oben, Gelb (nach links) unten]
  - [Grün (nach rechts) oben, Grün (nach rechts) unten]
  - [Grün (nach links) oben, Grün (nach links) unten]
  - [Blau (nach rechts) oben, Blau (nach rechts) unten]
  - [Blau (nach links) oben, Blau (nach links) unten]
tiles:
- [Gelb (nach links) oben, Blau (nach rechts) oben, Grün (nach rechts) oben, Rot (nach links) unten]
- [Rot (nach links) unten, Gelb (nach links) oben, Gelb (nach links) unten, Blau (nach rechts) unten]
- [Blau (nach rechts) unten, Gelb (nach rechts) unten, Grün (nach links) oben, Gelb (nach links) unten]
- [Grün (nach rechts) unten, Gelb (nach rechts) oben, Rot (nach links) unten, Blau (nach links) oben]
- [Gelb (nach links) oben, Blau (nach rechts) unten, Rot (nach links) oben, Gelb (nach rechts) unten]
- [Grün (nach links) unten, Rot (nach rechts) oben, Gelb (nach rechts) oben, Blau (nach rechts) oben]
- [Rot (nach links) oben, Blau (nach links) oben, Grün (nach rechts) oben, Gelb (nach rechts) unten]
- [Rot (nach links) unten, Grün (nach rechts) oben, Gelb (nach rechts) oben, Blau (nach links) unten]
- [Gelb (nach rechts) unten, Blau (nach links) oben, Rot (nach links) oben, Grün (nach rechts) unten]
---
kind: tiles
name: Glücksschwein-Spiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [rot vorn, rot hinten]
  - [gelb vorn, gelb hinten]
  - [braun vorn, braun hinten]
  - [blau vorn, blau hinten]
tiles:
- [rot vorn, gelb vorn, blau hinten, braun hinten]
- [rot vorn, blau vorn, braun hinten, gelb hinten]
- [gelb vorn, rot vorn, braun hinten, blau hinten]
- [blau vorn, gelb vorn, braun hinten, rot hinten]
- [braun vorn, rot vorn, blau hinten, gelb hinten]
- [braun vorn, gelb vorn, blau hinten, rot hinten]
- [braun vorn, gelb vorn, braun hinten, rot hinten]
- [blau vorn, gelb vorn, braun hinten, rot hinten]
- [blau vorn, rot vorn, blau hinten, gelb hinten]
---
kind: tiles
name: Hummingbirds Scramble Squares
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [ruby head, ruby tail]
  - [blue head, blue tail]
  - [emerald head, emerald tail]
  - [rufus head, rufus tail]
tiles:
- [rufus tail, ruby head, blue head, ruby tail]
- [emerald tail, ruby head, rufus head, blue tail]
- [blue tail, ruby head, rufus tail, emerald tail]
- [rufus tail, emerald head, blue tail, blue head]
- [ruby head, emerald tail, blue head, rufus head]
- [ruby head, emerald tail, rufus head, emerald tail]
- [blue head, rufus tail, ruby tail, emerald head]
- [ruby tail, emerald head, rufus tail, blue tail]
- [emerald head, ruby tail, rufus tail, blue tail]
---
kind: tiles
name: IQ Test No. 8 / Arxon
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [Rot oben, Rot unten]
  - [Lila oben, Lila unten]
  - [Gelb oben, Gelb unten]
  - [Türkis oben, Türkis unten]
tiles:
- [Türkis unten, Gelb oben, Türkis oben, Lila unten]
- [Lila oben, Gelb oben, Türkis unten, Rot oben]
- [Türkis unten, Gelb unten, Rot oben, Lila oben]
- [Türkis unten, Türkis oben, Rot unten, Gelb unten]
- [Lila oben, Gelb oben, Rot oben, Türkis unten]
- [Rot unten, Lila unten, Türkis oben, Gelb unten]
- [Rot oben, Lila unten, Lila oben, Türkis oben]
- [Rot unten, Lila unten, Rot oben, Lila oben]
- [Türkis unten, Gelb unten, Gelb oben, Lila oben]
---
kind: tiles
name: Japanisches Kartenrätsel - Sechsecke (einfache Variante)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 1172, up_to_symmetry: 293}
board: 3x3
match: equal
tiles:
- [grün, rot, grün, gelb]
- [blau, grün, gelb, rot]
- [blau, rot, gelb, grün]
- [grün, blau, gelb, blau]
- [gelb, grün, rot, blau]
- [gelb, blau, rot, grün]
- [gelb, blau, rot, grün]
- [rot, grün, gelb, blau]
- [rot, grün, blau, gelb]
---
kind: tiles
name: Japanisches Kartenrätsel - Sechsecke (schwierige Variante)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 44, up_to_symmetry: 11}
board: 3x3
match:
  pairs:
  - [rot, rot]
  - [gelb (rot), gelb (grün)]
  - [grün (rot), grün (gelb)]
  - [blau, blau]
tiles:
- [grün (gelb), rot, grün (rot), gelb (grün)]
- [blau, grün (rot), gelb (rot), rot]
- [blau, rot, gelb (rot), grün (rot)]
- [grün (rot), blau, gelb (rot), blau]
- [gelb (rot), grün (rot), rot, blau]
- [gelb (rot), blau, rot, grün (gelb)]
- [gelb (grün), blau, rot, grün (rot)]
- [rot, grün (gelb), gelb (rot), blau]
- [rot, grün (gelb), blau, gelb (grün)]
---
kind: tiles
name: Kaleidoscope (Lagoon, 2001)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 12, up_to_symmetry: 3}
board: 4x4
match: equal
tiles:
- [5, 3, 8, 7]
- [8, 3, 2, 3]
- [6, 3, 8, 3]
- [4, 2, 8, 3]
- [8, 3, 2, 2]
- [2, 2, 8, 3]
- [8, 8, 3, 2]
- [8, 7, 2, 3]
- [2, 3, 4, 6]
- [8, 8, 7, 3]
- [3, 2, 3, 8]
- [2, 6, 4, 2]
- [4, 8, 7, 3]
- [7, 5, 3, 8]
- [6, 1, 7, 7]
- [4, 5, 5, 1]
---
kind: tiles
name: Diddl Knifflidiffels (Version 1)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 96, up_to_symmetry: 24}
board: 3x3
match: equal
tiles:
- [balloons, girl, boy, bear]
- [boy, bear, balloons, girl]
- [balloons, girl, boy, bear]
- [balloons, bear, boy, girl]
- [boy, girl, balloons, bear]
- [girl, boy, bear, balloons]
- [girl, balloons, boy, bear]
- [girl, bear, boy, balloons]
- [balloons, boy, bear, girl]
---
kind: tiles
name: Diddl Knifflidiffels (Version 4)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 96, up_to_symmetry: 24}
board: 3x3
match: equal
tiles:
- [dog, sheeps, girl, boy]
- [dog, sheeps, girl, boy]
- [dog, sheeps, girl, boy]
- [dog, sheeps, girl, boy]
- [girl, sheeps, dog, boy]
- [girl, sheeps, dog, boy]
- [sheeps, girl, dog, boy]
- [sheeps, girl, dog, boy]
- [boy, dog, girl, sheeps]
---
kind: tiles
name: Lass den Schweinkram
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [Pink upper, Pink lower]
  - [Orange upper, Orange lower]
  - [Blue hat upper, Blue hat lower]
  - [Whistling bowtie upper, Whistling bowtie lower]
tiles:
- [Pink lower, Orange lower, Whistling bowtie upper, Blue hat upper]
- [Pink lower, Blue hat lower, Pink upper, Orange upper]
- [Pink lower, Orange lower, Whistling bowtie lower, Blue hat upper]
- [Whistling bowtie lower, Orange lower, Pink upper, Blue hat upper]
- [Whistling bowtie lower, Orange lower, Whistling bowtie upper, Blue hat upper]
- [Whistling bowtie lower, Blue hat lower, Pink upper, Orange upper]
- [Blue hat lower, Orange lower, Pink upper, Whistling bowtie upper]
- [Blue hat lower, Pink lower, Whistling bowtie upper, Orange upper]
- [Orange lower, Blue hat lower, Whistling bowtie upper, Pink upper]
---
kind: tiles
name: Majestätische Meeressäugetiere / Lagoon
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - ['Kopf, Wal nach links', 'Schwanz, Wal nach links']
  - ['Kopf, Wal nach rechts', 'Schwanz, Wal nach rechts']
  - ['Kopf, Walross nach links', 'Schwanz, Walross nach links']
  - ['Kopf, Walross nach rechts', 'Schwanz, Walross nach rechts']
  - ['Kopf, Delfin nach links', 'Schwanz, Delfin nach links']
  - ['Kopf, Delfin nach rechts', 'Schwanz, Delfin nach rechts']
  - ['Kopf, Seelöwe nach links', 'Schwanz, Seelöwe nach links']
  - ['Kopf, Seelöwe nach rechts', 'Schwanz, Seelöwe nach rechts']
tiles:
- ['Kopf, Walross nach links', 'Schwanz, Delfin nach links', 'Schwanz, Wal nach rechts', 'Schwanz, Walross nach rechts']
- ['Schwanz, Delfin nach links', 'Kopf, Seelöwe nach links', 'Kopf, Wal nach links', 'Kopf, Seelöwe nach rechts']
- ['Schwanz, Walross nach links', 'Schwanz, Wal nach links', 'Schwanz, Seelöwe nach rechts', 'Kopf, Walross nach rechts']
- ['Kopf, Wal nach rechts', 'Kopf, Walross nach links', 'Schwanz, Delfin nach rechts', 'Kopf, Wal nach rechts']
- ['Schwanz, Delfin nach links', 'Schwanz, Walross nach rechts', 'Kopf, Wal nach rechts', 'Schwanz, Walross nach links']
- ['Kopf, Seelöwe nach rechts', 'Kopf, Seelöwe nach rechts', 'Kopf, Delfin nach links', 'Kopf, Walross nach rechts']
- ['Kopf, Delfin nach rechts', 'Kopf, Seelöwe nach links', 'Kopf, Wal nach rechts', 'Kopf, Seelöwe nach rechts']
- ['Schwanz, Wal nach rechts', 'Schwanz, Delfin nach links', 'Kopf, Walross nach links', 'Schwanz, Seelöwe nach links']
- ['Schwanz, Delfin nach links', 'Kopf, Wal nach rechts', 'Schwanz, Seelöwe nach rechts', 'Kopf, Delfin nach links']
---
kind: tiles
name: Nob's Arrows
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [Rot Spitze, Rot Ende]
  - [Grün Spitze, Grün Ende]
  - [Blau Spitze, Blau Ende]
  - [Weiss Spitze, Weiss Ende]
tiles:
- [Rot Spitze, Grün Ende, Weiss Ende, Blau Spitze]
- [Weiss Spitze, Rot Ende, Blau Ende, Grün Spitze]
- [Grün Ende, Blau Ende, Weiss Spitze, Rot Spitze]
- [Weiss Spitze, Grün Spitze, Blau Ende, Rot Ende]
- [Blau Spitze, Rot Spitze, Weiss Ende, Grün Ende]
- [Weiss Ende, Grün Spitze, Blau Spitze, Rot Ende]
- [Blau Spitze, Grün Spitze, Weiss Ende, Rot Ende]
- [Weiss Spitze, Rot Spitze, Blau Ende, Grün Ende]
- [Blau Ende, Grün Ende, Rot Spitze, Weiss Spitze]
---
kind: tiles
name: One Tough Puzzle (1984)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 4, up_to_symmetry: 1}
board: 3x3
match:
  pairs:
  - [+Kreuz, -Kreuz]
  - [+Pik, -Pik]
  - [+Herz, -Herz]
  - [+Karo, -Karo]
tiles:
- [+Pik, +Karo, -Herz, -Karo]
- [+Karo, +Kreuz, -Kreuz, -Karo]
- [+Pik, +Pik, -Herz, -Kreuz]
- [+Herz, +Pik, -Pik, -Kreuz]
- [+Kreuz, +Herz, -Karo, -Kreuz]
- [+Herz, +Karo, -Kreuz, -Kreuz]
- [+Pik, +Karo, -Pik, -Herz]
- [-Herz, +Herz, +Karo, -Karo]
- [+Kreuz, +Herz, -Pik, -Herz]
---
kind: tiles
name: Politiker-Knobeleien
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 20, up_to_symmetry: 5}
board: 3x3
match:
  pairs:
  - [CDU Kopf, CDU Körper]
  - [FDP Kopf, FDP Körper]
  - [SPD Kopf, SPD Körper]
  - [CSU Kopf, CSU Körper]
tiles:
- [CDU Körper, SPD Kopf, FDP Kopf, CSU Körper]
- [FDP Körper, CDU Kopf, FDP Kopf, SPD Körper]
- [SPD Körper, FDP Kopf, CSU Kopf, CDU Körper]
- [FDP Körper, CDU Kopf, SPD Kopf, FDP Körper]
- [FDP Körper, FDP Kopf, CSU Kopf, CDU Körper]
- [CSU Körper, SPD Kopf, CDU Kopf, FDP Körper]
- [SPD Körper, FDP Kopf, FDP Kopf, FDP Körper]
- [CDU Körper, SPD Körper, CDU Kopf, FDP Kopf]
- [CDU Körper, FDP Körper, CSU Kopf, SPD Kopf]
---
kind: tiles
name: r-Spiel
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 16, up_to_symmetry: 4}
board: 3x3
match:
  pairs:
  - [r1 oben, r1 unten]
  - [r2 oben, r2 unten]
  - [r3 oben, r3 unten]
  - [r4 oben, r4 unten]
tiles:
- [r2 unten, r4 unten, r3 oben, r1 oben]
- [r2 unten, r3 unten, r1 oben, r4 oben]
- [r4 unten, r2 unten, r1 oben, r3 oben]
- [r3 unten, r4 unten, r1 oben, r2 oben]
- [r1 unten, r2 unten, r3 oben, r4 oben]
- [r3 unten, r1 unten, r1 oben, r2 oben]
- [r1 unten, r4 unten, r3 oben, r2 oben]
- [r3 unten, r2 unten, r3 oben, r4 oben]
- [r1 unten, r4 unten, r1 oben, r2 oben]
---
kind: tiles
name: Russisches Anlegespiel - Schmetterlinge
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [rot vorn, rot hinten]
  - [gelb vorn, gelb hinten]
  - [grün vorn, grün hinten]
  - [blau vorn, blau hinten]
tiles:
- [blau hinten, blau vorn, gelb vorn, rot hinten]
- [grün hinten, gelb vorn, grün vorn, rot hinten]
- [grün hinten, gelb vorn, rot vorn, gelb hinten]
- [rot hinten, gelb vorn, blau vorn, grün hinten]
- [grün hinten, blau vorn, rot vorn, gelb hinten]
- [rot hinten, blau vorn, grün vorn, blau hinten]
- [blau hinten, gelb vorn, blau vorn, rot hinten]
- [rot hinten, blau vorn, grün vorn, gelb hinten]
- [grün hinten, gelb vorn, rot vorn, blau hinten]
---
kind: tiles
name: Space Web
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 168, up_to_symmetry: 42}
board: 3x3
match:
  pairs:
  - [1, 4]
  - [2, 3]
tiles:
- [4, 2, 4, 2]
- [1, 3, 1, 3]
- [3, 2, 3, 2]
- [1, 3, 3, 1]
- [4, 4, 2, 2]
- [2, 3, 4, 1]
- [2, 3, 4, 1]
- [3, 2, 3, 2]
- [4, 3, 2, 1]
---
kind: tiles
name: The Ultimate Puzzle (2006)
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 48, up_to_symmetry: 12}
board: 4x4
match:
  pairs:
  - [+Pfeil zur Mitte, -Pfeil zur Mitte]
  - [+Pfeil zum Rand, -Pfeil zum Rand]
  - [+Kreuz, -Kreuz]
  - [+Achteck, -Achteck]
tiles:
- [+Achteck, -Achteck, -Pfeil zur Mitte, +Achteck]
- [+Achteck, +Pfeil zum Rand, -Kreuz, -Pfeil zum Rand]
- [-Pfeil zur Mitte, +Achteck, +Pfeil zum Rand, -Pfeil zum Rand]
- [+Pfeil zum Rand, +Pfeil zur Mitte, -Pfeil zur Mitte, -Achteck]
- [+Pfeil zur Mitte, +Achteck, -Achteck, -Pfeil zur Mitte]
- [+Kreuz, +Pfeil zur Mitte, -Pfeil zur Mitte, -Achteck]
- [-Pfeil zum Rand, +Pfeil zum Rand, +Kreuz, -Pfeil zur Mitte]
- [+Pfeil zur Mitte, +Pfeil zur Mitte, -Achteck, -Pfeil zum Rand]
- [+Achteck, +Kreuz, -Pfeil zur Mitte, -Pfeil zur Mitte]
- [+Pfeil zur Mitte, +Achteck, -Achteck, -Kreuz]
- [-Kreuz, +Achteck, +Pfeil zum Rand, -Achteck]
- [+Achteck, +Kreuz, -Pfeil zum Rand, -Achteck]
- [-Achteck, -Kreuz, +Pfeil zum Rand, +Pfeil zum Rand]
- [+Achteck, +Kreuz, -Kreuz, -Achteck]
- [-Pfeil zum Rand, +Kreuz, +Pfeil zur Mitte, -Kreuz]
- [+Pfeil zum Rand, +Pfeil zum Rand, -Pfeil zur Mitte, -Kreuz]
---
kind: tiles
name: Uli Stein - Tierisch VERZWICKT
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 28, up_to_symmetry: 7}
board: 3x3
match:
  pairs:
  - [Katze oben, Katze unten]
  - [Maus oben, Maus unten]
  - [Pinguin oben, Pinguin unten]
  - [Schwein oben, Schwein unten]
tiles:
- [Maus unten, Katze oben, Schwein unten, Pinguin oben]
- [Katze unten, Schwein oben, Maus oben, Pinguin unten]
- [Katze unten, Pinguin unten, Schwein oben, Maus oben]
- [Maus unten, Schwein unten, Pinguin oben, Katze oben]
- [Schwein unten, Pinguin oben, Katze unten, Maus oben]
- [Pinguin unten, Schwein unten, Katze oben, Maus unten]
- [Maus unten, Katze unten, Pinguin oben, Schwein oben]
- [Katze oben, Maus oben, Schwein oben, Schwein unten]
- [Katze unten, Maus oben, Pinguin unten, Schwein oben]
---
kind: tiles
name: Vin, Vino, Wein, Wine!
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [green vine right, green vine left]
  - [barrel upper, barrel lower]
  - [tree upper, tree lower]
  - [blue vine right, blue vine left]
tiles:
- [green vine right, tree upper, blue vine right, barrel upper]
- [blue vine right, barrel upper, green vine left, tree upper]
- [barrel upper, green vine left, blue vine right, tree upper]
- [barrel lower, tree lower, blue vine right, tree upper]
- [barrel upper, green vine right, blue vine left, tree lower]
- [blue vine left, tree upper, barrel upper, green vine right]
- [blue vine left, green vine left, barrel upper, green vine right]
- [blue vine right, tree lower, barrel lower, green vine right]
- [barrel lower, green vine right, blue vine right, tree upper]
---
kind: tiles
name: Witches-Puzzle
source: Andreas Keilhauer, github.com/keilhauer/Legespiel-Solver (MIT)
expect: {count: 8, up_to_symmetry: 2}
board: 3x3
match:
  pairs:
  - [green 1, green 2]
  - [yellow 2, yellow 1]
  - [red 1, red 2]
  - [blue 1, blue 2]
tiles:
- [green 1, red 1, green 2, yellow 2]
- [green 1, blue 1, yellow 2, red 2]
- [yellow 1, green 2, red 2, blue 1]
- [green 2, yellow 2, blue 1, red 1]
- [red 2, blue 1, yellow 1, blue 2]
- [blue 2, green 1, blue 1, red 2]
- [blue 2, yellow 2, green 1, red 1]
- [red 2, blue 2, blue 1, green 1]
- [red 2, yellow 2, green 1, yellow 1]
