# Plain clingo runs the planner at one horizon, which is not the job of the search.
- {verbs: [solve, check, explain, facts, improve], about: "10x10, 4 boxes", file: small.xsb, clingo: false}
- {verbs: [solve, check, explain, facts], about: "70x70, 20 boxes", file: large.xsb, clingo: false}
- {verbs: [solve], about: "18x18, 6 boxes, planner", file: planned.xsb, options: {depth: 4}}
