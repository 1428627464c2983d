instances: [two.yaml]
time_limit: 0.5
contenders:
  ours: {}
  peer: {command: "sh peer.sh {instance}"}
  unchecked: {command: "sh peer.sh {instance}", with: {constraints: none.lp}}
  starved: {command: "sleep 0.6; sh peer.sh {instance}"}
