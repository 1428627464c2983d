kind: tree
source: written for this project; alpha-beta leaves two leaves unseen
tree: [[3, 12, 8], [2, 4, 6], [14, 5, 7]]
expect: {score: 5}
