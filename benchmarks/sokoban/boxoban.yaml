# The first file of hard levels from github.com/google-deepmind/boxoban-levels; see boxoban-LICENSE.
instances: [boxoban-hard.txt]
contenders:
  ours: {}
time_limit: 10
