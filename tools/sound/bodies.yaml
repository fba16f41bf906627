# The voice in which the champions of one body speak. Men and women share most bodies, so those lie between
# the two in pitch. The keys are those of kinds.yaml.
champion_knight: {manner: proclaim, pitch: 142, size: 1.0, bright: 0.9, breath: 0.03, pace: 0.95}
champion_barbarian: {manner: bellow, pitch: 126, size: 1.08, rough: 0.55, bright: 0.8}
champion_archer: {manner: whoop, pitch: 178, size: 0.92, breath: 0.16, bright: 0.45, pace: 1.15}
champion_sorceress: {manner: laugh, pitch: 208, size: 0.85, breath: 0.18, tremble: 0.12, bright: 0.55, pace: 0.9}
champion_priest: {manner: chant, pitch: 150, size: 1.02, tremble: 0.3, bright: 0.25, pace: 0.88}
champion_rogue: {manner: jeer, pitch: 146, size: 0.93, breath: 0.45, rough: 0.12, bright: 0.35, pace: 1.25}
champion_rider: {manner: hail, pitch: 166, size: 0.96, rough: 0.1, bright: 0.8, pace: 1.2}
