# Written by tools/bench_levels.py.
name: 'Bench: horde'
map:
  size: 1024
  seed: 1
  woods: 15
  hills: 4
  features: []
start:
  gold: 5000
  castle: [60, 18]
  explored: 30
  buildings:
  - kind: warriors_guild
    at: [12, 14]
    level: 1
  - kind: rangers_guild
    at: [20, 14]
    level: 1
  - kind: mages_guild
    at: [28, 14]
    level: 1
  - kind: temple
    at: [36, 14]
    level: 1
  - kind: market
    at: [44, 14]
    level: 2
  - kind: blacksmith
    at: [12, 23]
    level: 2
  - kind: inn
    at: [20, 23]
    level: 2
  - kind: tax_office
    at: [28, 23]
    level: 1
  - kind: arrow_tower
    at: [36, 23]
    level: 1
  - kind: house
    at: [44, 23]
    level: 1
  - kind: warriors_guild
    at: [158, 14]
    level: 1
  - kind: rangers_guild
    at: [166, 14]
    level: 1
  - kind: mages_guild
    at: [174, 14]
    level: 1
  - kind: temple
    at: [182, 14]
    level: 1
  - kind: market
    at: [190, 14]
    level: 2
  - kind: blacksmith
    at: [158, 23]
    level: 2
  - kind: inn
    at: [166, 23]
    level: 2
  - kind: tax_office
    at: [174, 23]
    level: 1
  - kind: arrow_tower
    at: [182, 23]
    level: 1
  - kind: house
    at: [190, 23]
    level: 1
  - kind: warriors_guild
    at: [304, 14]
    level: 1
  - kind: rangers_guild
    at: [312, 14]
    level: 1
  - kind: mages_guild
    at: [320, 14]
    level: 1
  - kind: temple
    at: [328, 14]
    level: 1
  - kind: market
    at: [336, 14]
    level: 2
  - kind: blacksmith
    at: [304, 23]
    level: 2
  - kind: inn
    at: [312, 23]
    level: 2
  - kind: tax_office
    at: [320, 23]
    level: 1
  - kind: arrow_tower
    at: [328, 23]
    level: 1
  - kind: house
    at: [336, 23]
    level: 1
  - kind: warriors_guild
    at: [450, 14]
    level: 1
  - kind: rangers_guild
    at: [458, 14]
    level: 1
  - kind: mages_guild
    at: [466, 14]
    level: 1
  - kind: temple
    at: [474, 14]
    level: 1
  - kind: market
    at: [482, 14]
    level: 2
  - kind: blacksmith
    at: [450, 23]
    level: 2
  - kind: inn
    at: [458, 23]
    level: 2
  - kind: tax_office
    at: [466, 23]
    level: 1
  - kind: arrow_tower
    at: [474, 23]
    level: 1
  - kind: house
    at: [482, 23]
    level: 1
  - kind: warriors_guild
    at: [596, 14]
    level: 1
  - kind: rangers_guild
    at: [604, 14]
    level: 1
  - kind: mages_guild
    at: [612, 14]
    level: 1
  - kind: temple
    at: [620, 14]
    level: 1
  - kind: market
    at: [628, 14]
    level: 2
  - kind: blacksmith
    at: [596, 23]
    level: 2
  - kind: inn
    at: [604, 23]
    level: 2
  - kind: tax_office
    at: [612, 23]
    level: 1
  - kind: arrow_tower
    at: [620, 23]
    level: 1
  - kind: house
    at: [628, 23]
    level: 1
  - kind: warriors_guild
    at: [742, 14]
    level: 1
  - kind: rangers_guild
    at: [750, 14]
    level: 1
  - kind: mages_guild
    at: [758, 14]
    level: 1
  - kind: temple
    at: [766, 14]
    level: 1
  - kind: market
    at: [774, 14]
    level: 2
  - kind: blacksmith
    at: [742, 23]
    level: 2
  - kind: inn
    at: [750, 23]
    level: 2
  - kind: tax_office
    at: [758, 23]
    level: 1
  - kind: arrow_tower
    at: [766, 23]
    level: 1
  - kind: house
    at: [774, 23]
    level: 1
  - kind: warriors_guild
    at: [888, 14]
    level: 1
  - kind: rangers_guild
    at: [896, 14]
    level: 1
  - kind: mages_guild
    at: [904, 14]
    level: 1
  - kind: temple
    at: [912, 14]
    level: 1
  - kind: market
    at: [920, 14]
    level: 2
  - kind: blacksmith
    at: [888, 23]
    level: 2
  - kind: inn
    at: [896, 23]
    level: 2
  - kind: tax_office
    at: [904, 23]
    level: 1
  - kind: arrow_tower
    at: [912, 23]
    level: 1
  - kind: house
    at: [920, 23]
    level: 1
  - kind: warriors_guild
    at: [12, 142]
    level: 1
  - kind: rangers_guild
    at: [20, 142]
    level: 1
  - kind: mages_guild
    at: [28, 142]
    level: 1
  - kind: temple
    at: [36, 142]
    level: 1
  - kind: market
    at: [44, 142]
    level: 2
  - kind: blacksmith
    at: [12, 151]
    level: 2
  - kind: inn
    at: [20, 151]
    level: 2
  - kind: tax_office
    at: [28, 151]
    level: 1
  - kind: arrow_tower
    at: [36, 151]
    level: 1
  - kind: house
    at: [44, 151]
    level: 1
  - kind: warriors_guild
    at: [158, 142]
    level: 1
  - kind: rangers_guild
    at: [166, 142]
    level: 1
  - kind: mages_guild
    at: [174, 142]
    level: 1
  - kind: temple
    at: [182, 142]
    level: 1
  - kind: market
    at: [190, 142]
    level: 2
  - kind: blacksmith
    at: [158, 151]
    level: 2
  - kind: inn
    at: [166, 151]
    level: 2
  - kind: tax_office
    at: [174, 151]
    level: 1
  - kind: arrow_tower
    at: [182, 151]
    level: 1
  - kind: house
    at: [190, 151]
    level: 1
  - kind: warriors_guild
    at: [304, 142]
    level: 1
  - kind: rangers_guild
    at: [312, 142]
    level: 1
  - kind: mages_guild
    at: [320, 142]
    level: 1
  - kind: temple
    at: [328, 142]
    level: 1
  - kind: market
    at: [336, 142]
    level: 2
  - kind: blacksmith
    at: [304, 151]
    level: 2
  - kind: inn
    at: [312, 151]
    level: 2
  - kind: tax_office
    at: [320, 151]
    level: 1
  - kind: arrow_tower
    at: [328, 151]
    level: 1
  - kind: house
    at: [336, 151]
    level: 1
  - kind: warriors_guild
    at: [450, 142]
    level: 1
  - kind: rangers_guild
    at: [458, 142]
    level: 1
  - kind: mages_guild
    at: [466, 142]
    level: 1
  - kind: temple
    at: [474, 142]
    level: 1
  - kind: market
    at: [482, 142]
    level: 2
  - kind: blacksmith
    at: [450, 151]
    level: 2
  - kind: inn
    at: [458, 151]
    level: 2
  - kind: tax_office
    at: [466, 151]
    level: 1
  - kind: arrow_tower
    at: [474, 151]
    level: 1
  - kind: house
    at: [482, 151]
    level: 1
  - kind: warriors_guild
    at: [596, 142]
    level: 1
  - kind: rangers_guild
    at: [604, 142]
    level: 1
  - kind: mages_guild
    at: [612, 142]
    level: 1
  - kind: temple
    at: [620, 142]
    level: 1
  - kind: market
    at: [628, 142]
    level: 2
  - kind: blacksmith
    at: [596, 151]
    level: 2
  - kind: inn
    at: [604, 151]
    level: 2
  - kind: tax_office
    at: [612, 151]
    level: 1
  - kind: arrow_tower
    at: [620, 151]
    level: 1
  - kind: house
    at: [628, 151]
    level: 1
  - kind: warriors_guild
    at: [742, 142]
    level: 1
  - kind: rangers_guild
    at: [750, 142]
    level: 1
  - kind: mages_guild
    at: [758, 142]
    level: 1
  - kind: temple
    at: [766, 142]
    level: 1
  - kind: market
    at: [774, 142]
    level: 2
  - kind: blacksmith
    at: [742, 151]
    level: 2
  - kind: inn
    at: [750, 151]
    level: 2
  - kind: tax_office
    at: [758, 151]
    level: 1
  - kind: arrow_tower
    at: [766, 151]
    level: 1
  - kind: house
    at: [774, 151]
    level: 1
  - kind: warriors_guild
    at: [888, 142]
    level: 1
  - kind: rangers_guild
    at: [896, 142]
    level: 1
  - kind: mages_guild
    at: [904, 142]
    level: 1
  - kind: temple
    at: [912, 142]
    level: 1
  - kind: market
    at: [920, 142]
    level: 2
  - kind: blacksmith
    at: [888, 151]
    level: 2
  - kind: inn
    at: [896, 151]
    level: 2
  - kind: tax_office
    at: [904, 151]
    level: 1
  - kind: arrow_tower
    at: [912, 151]
    level: 1
  - kind: house
    at: [920, 151]
    level: 1
  - kind: warriors_guild
    at: [12, 270]
    level: 1
  - kind: rangers_guild
    at: [20, 270]
    level: 1
  - kind: mages_guild
    at: [28, 270]
    level: 1
  - kind: temple
    at: [36, 270]
    level: 1
  - kind: market
    at: [44, 270]
    level: 2
  - kind: blacksmith
    at: [12, 279]
    level: 2
  - kind: inn
    at: [20, 279]
    level: 2
  - kind: tax_office
    at: [28, 279]
    level: 1
  - kind: arrow_tower
    at: [36, 279]
    level: 1
  - kind: house
    at: [44, 279]
    level: 1
  - kind: warriors_guild
    at: [158, 270]
    level: 1
  - kind: rangers_guild
    at: [166, 270]
    level: 1
  - kind: mages_guild
    at: [174, 270]
    level: 1
  - kind: temple
    at: [182, 270]
    level: 1
  - kind: market
    at: [190, 270]
    level: 2
  - kind: blacksmith
    at: [158, 279]
    level: 2
  - kind: inn
    at: [166, 279]
    level: 2
  - kind: tax_office
    at: [174, 279]
    level: 1
  - kind: arrow_tower
    at: [182, 279]
    level: 1
  - kind: house
    at: [190, 279]
    level: 1
  - kind: warriors_guild
    at: [304, 270]
    level: 1
  - kind: rangers_guild
    at: [312, 270]
    level: 1
  - kind: mages_guild
    at: [320, 270]
    level: 1
  - kind: temple
    at: [328, 270]
    level: 1
  - kind: market
    at: [336, 270]
    level: 2
  - kind: blacksmith
    at: [304, 279]
    level: 2
  - kind: inn
    at: [312, 279]
    level: 2
  - kind: tax_office
    at: [320, 279]
    level: 1
  - kind: arrow_tower
    at: [328, 279]
    level: 1
  - kind: house
    at: [336, 279]
    level: 1
  - kind: warriors_guild
    at: [450, 270]
    level: 1
  - kind: rangers_guild
    at: [458, 270]
    level: 1
  - kind: mages_guild
    at: [466, 270]
    level: 1
  - kind: temple
    at: [474, 270]
    level: 1
  - kind: market
    at: [482, 270]
    level: 2
  - kind: blacksmith
    at: [450, 279]
    level: 2
  - kind: inn
    at: [458, 279]
    level: 2
  - kind: tax_office
    at: [466, 279]
    level: 1
  - kind: arrow_tower
    at: [474, 279]
    level: 1
  - kind: house
    at: [482, 279]
    level: 1
  - kind: warriors_guild
    at: [596, 270]
    level: 1
  - kind: rangers_guild
    at: [604, 270]
    level: 1
  - kind: mages_guild
    at: [612, 270]
    level: 1
  - kind: temple
    at: [620, 270]
    level: 1
  - kind: market
    at: [628, 270]
    level: 2
  - kind: blacksmith
    at: [596, 279]
    level: 2
  - kind: inn
    at: [604, 279]
    level: 2
  - kind: tax_office
    at: [612, 279]
    level: 1
  - kind: arrow_tower
    at: [620, 279]
    level: 1
  - kind: house
    at: [628, 279]
    level: 1
  - kind: warriors_guild
    at: [742, 270]
    level: 1
  - kind: rangers_guild
    at: [750, 270]
    level: 1
  - kind: mages_guild
    at: [758, 270]
    level: 1
  - kind: temple
    at: [766, 270]
    level: 1
  - kind: market
    at: [774, 270]
    level: 2
  - kind: blacksmith
    at: [742, 279]
    level: 2
  - kind: inn
    at: [750, 279]
    level: 2
  - kind: tax_office
    at: [758, 279]
    level: 1
  - kind: arrow_tower
    at: [766, 279]
    level: 1
  - kind: house
    at: [774, 279]
    level: 1
  - kind: warriors_guild
    at: [888, 270]
    level: 1
  - kind: rangers_guild
    at: [896, 270]
    level: 1
  - kind: mages_guild
    at: [904, 270]
    level: 1
  - kind: temple
    at: [912, 270]
    level: 1
  - kind: market
    at: [920, 270]
    level: 2
  - kind: blacksmith
    at: [888, 279]
    level: 2
  - kind: inn
    at: [896, 279]
    level: 2
  - kind: tax_office
    at: [904, 279]
    level: 1
  - kind: arrow_tower
    at: [912, 279]
    level: 1
  - kind: house
    at: [920, 279]
    level: 1
  - kind: warriors_guild
    at: [12, 398]
    level: 1
  - kind: rangers_guild
    at: [20, 398]
    level: 1
  - kind: mages_guild
    at: [28, 398]
    level: 1
  - kind: temple
    at: [36, 398]
    level: 1
  - kind: market
    at: [44, 398]
    level: 2
  - kind: blacksmith
    at: [12, 407]
    level: 2
  - kind: inn
    at: [20, 407]
    level: 2
  - kind: tax_office
    at: [28, 407]
    level: 1
  - kind: arrow_tower
    at: [36, 407]
    level: 1
  - kind: house
    at: [44, 407]
    level: 1
  - kind: warriors_guild
    at: [158, 398]
    level: 1
  - kind: rangers_guild
    at: [166, 398]
    level: 1
  - kind: mages_guild
    at: [174, 398]
    level: 1
  - kind: temple
    at: [182, 398]
    level: 1
  - kind: market
    at: [190, 398]
    level: 2
  - kind: blacksmith
    at: [158, 407]
    level: 2
  - kind: inn
    at: [166, 407]
    level: 2
  - kind: tax_office
    at: [174, 407]
    level: 1
  - kind: arrow_tower
    at: [182, 407]
    level: 1
  - kind: house
    at: [190, 407]
    level: 1
  - kind: warriors_guild
    at: [304, 398]
    level: 1
  - kind: rangers_guild
    at: [312, 398]
    level: 1
  - kind: mages_guild
    at: [320, 398]
    level: 1
  - kind: temple
    at: [328, 398]
    level: 1
  - kind: market
    at: [336, 398]
    level: 2
  - kind: blacksmith
    at: [304, 407]
    level: 2
  - kind: inn
    at: [312, 407]
    level: 2
  - kind: tax_office
    at: [320, 407]
    level: 1
  - kind: arrow_tower
    at: [328, 407]
    level: 1
  - kind: house
    at: [336, 407]
    level: 1
  - kind: warriors_guild
    at: [450, 398]
    level: 1
  - kind: rangers_guild
    at: [458, 398]
    level: 1
  - kind: mages_guild
    at: [466, 398]
    level: 1
  - kind: temple
    at: [474, 398]
    level: 1
  - kind: market
    at: [482, 398]
    level: 2
  - kind: blacksmith
    at: [450, 407]
    level: 2
  - kind: inn
    at: [458, 407]
    level: 2
  - kind: tax_office
    at: [466, 407]
    level: 1
  - kind: arrow_tower
    at: [474, 407]
    level: 1
  - kind: house
    at: [482, 407]
    level: 1
  - kind: warriors_guild
    at: [596, 398]
    level: 1
  - kind: rangers_guild
    at: [604, 398]
    level: 1
  - kind: mages_guild
    at: [612, 398]
    level: 1
  - kind: temple
    at: [620, 398]
    level: 1
  - kind: market
    at: [628, 398]
    level: 2
  - kind: blacksmith
    at: [596, 407]
    level: 2
  - kind: inn
    at: [604, 407]
    level: 2
  - kind: tax_office
    at: [612, 407]
    level: 1
  - kind: arrow_tower
    at: [620, 407]
    level: 1
  - kind: house
    at: [628, 407]
    level: 1
  - kind: warriors_guild
    at: [742, 398]
    level: 1
  - kind: rangers_guild
    at: [750, 398]
    level: 1
  - kind: mages_guild
    at: [758, 398]
    level: 1
  - kind: temple
    at: [766, 398]
    level: 1
  - kind: market
    at: [774, 398]
    level: 2
  - kind: blacksmith
    at: [742, 407]
    level: 2
  - kind: inn
    at: [750, 407]
    level: 2
  - kind: tax_office
    at: [758, 407]
    level: 1
  - kind: arrow_tower
    at: [766, 407]
    level: 1
  - kind: house
    at: [774, 407]
    level: 1
  - kind: warriors_guild
    at: [888, 398]
    level: 1
  - kind: rangers_guild
    at: [896, 398]
    level: 1
  - kind: mages_guild
    at: [904, 398]
    level: 1
  - kind: temple
    at: [912, 398]
    level: 1
  - kind: market
    at: [920, 398]
    level: 2
  - kind: blacksmith
    at: [888, 407]
    level: 2
  - kind: inn
    at: [896, 407]
    level: 2
  - kind: tax_office
    at: [904, 407]
    level: 1
  - kind: arrow_tower
    at: [912, 407]
    level: 1
  - kind: house
    at: [920, 407]
    level: 1
  - kind: warriors_guild
    at: [12, 526]
    level: 1
  - kind: rangers_guild
    at: [20, 526]
    level: 1
  - kind: mages_guild
    at: [28, 526]
    level: 1
  - kind: temple
    at: [36, 526]
    level: 1
  - kind: market
    at: [44, 526]
    level: 2
  - kind: blacksmith
    at: [12, 535]
    level: 2
  - kind: inn
    at: [20, 535]
    level: 2
  - kind: tax_office
    at: [28, 535]
    level: 1
  - kind: arrow_tower
    at: [36, 535]
    level: 1
  - kind: house
    at: [44, 535]
    level: 1
  - kind: warriors_guild
    at: [158, 526]
    level: 1
  - kind: rangers_guild
    at: [166, 526]
    level: 1
  - kind: mages_guild
    at: [174, 526]
    level: 1
  - kind: temple
    at: [182, 526]
    level: 1
  - kind: market
    at: [190, 526]
    level: 2
  - kind: blacksmith
    at: [158, 535]
    level: 2
  - kind: inn
    at: [166, 535]
    level: 2
  - kind: tax_office
    at: [174, 535]
    level: 1
  - kind: arrow_tower
    at: [182, 535]
    level: 1
  - kind: house
    at: [190, 535]
    level: 1
  - kind: warriors_guild
    at: [304, 526]
    level: 1
  - kind: rangers_guild
    at: [312, 526]
    level: 1
  - kind: mages_guild
    at: [320, 526]
    level: 1
  - kind: temple
    at: [328, 526]
    level: 1
  - kind: market
    at: [336, 526]
    level: 2
  - kind: blacksmith
    at: [304, 535]
    level: 2
  - kind: inn
    at: [312, 535]
    level: 2
  - kind: tax_office
    at: [320, 535]
    level: 1
  - kind: arrow_tower
    at: [328, 535]
    level: 1
  - kind: house
    at: [336, 535]
    level: 1
  - kind: warriors_guild
    at: [450, 526]
    level: 1
  - kind: rangers_guild
    at: [458, 526]
    level: 1
  - kind: mages_guild
    at: [466, 526]
    level: 1
  - kind: temple
    at: [474, 526]
    level: 1
  - kind: market
    at: [482, 526]
    level: 2
  - kind: blacksmith
    at: [450, 535]
    level: 2
  - kind: inn
    at: [458, 535]
    level: 2
  - kind: tax_office
    at: [466, 535]
    level: 1
  - kind: arrow_tower
    at: [474, 535]
    level: 1
  - kind: house
    at: [482, 535]
    level: 1
  - kind: warriors_guild
    at: [596, 526]
    level: 1
  - kind: rangers_guild
    at: [604, 526]
    level: 1
  - kind: mages_guild
    at: [612, 526]
    level: 1
  - kind: temple
    at: [620, 526]
    level: 1
  - kind: market
    at: [628, 526]
    level: 2
  - kind: blacksmith
    at: [596, 535]
    level: 2
  - kind: inn
    at: [604, 535]
    level: 2
  - kind: tax_office
    at: [612, 535]
    level: 1
  - kind: arrow_tower
    at: [620, 535]
    level: 1
  - kind: house
    at: [628, 535]
    level: 1
  - kind: warriors_guild
    at: [742, 526]
    level: 1
  - kind: rangers_guild
    at: [750, 526]
    level: 1
  - kind: mages_guild
    at: [758, 526]
    level: 1
  - kind: temple
    at: [766, 526]
    level: 1
  - kind: market
    at: [774, 526]
    level: 2
  - kind: blacksmith
    at: [742, 535]
    level: 2
  - kind: inn
    at: [750, 535]
    level: 2
  - kind: tax_office
    at: [758, 535]
    level: 1
  - kind: arrow_tower
    at: [766, 535]
    level: 1
  - kind: house
    at: [774, 535]
    level: 1
  - kind: warriors_guild
    at: [888, 526]
    level: 1
  - kind: rangers_guild
    at: [896, 526]
    level: 1
  - kind: mages_guild
    at: [904, 526]
    level: 1
  - kind: temple
    at: [912, 526]
    level: 1
  - kind: market
    at: [920, 526]
    level: 2
  - kind: blacksmith
    at: [888, 535]
    level: 2
  - kind: inn
    at: [896, 535]
    level: 2
  - kind: tax_office
    at: [904, 535]
    level: 1
  - kind: arrow_tower
    at: [912, 535]
    level: 1
  - kind: house
    at: [920, 535]
    level: 1
  - kind: warriors_guild
    at: [12, 654]
    level: 1
  - kind: rangers_guild
    at: [20, 654]
    level: 1
  - kind: mages_guild
    at: [28, 654]
    level: 1
  - kind: temple
    at: [36, 654]
    level: 1
  - kind: market
    at: [44, 654]
    level: 2
  - kind: blacksmith
    at: [12, 663]
    level: 2
  - kind: inn
    at: [20, 663]
    level: 2
  - kind: tax_office
    at: [28, 663]
    level: 1
  - kind: arrow_tower
    at: [36, 663]
    level: 1
  - kind: house
    at: [44, 663]
    level: 1
  - kind: warriors_guild
    at: [158, 654]
    level: 1
  - kind: rangers_guild
    at: [166, 654]
    level: 1
  - kind: mages_guild
    at: [174, 654]
    level: 1
  - kind: temple
    at: [182, 654]
    level: 1
  - kind: market
    at: [190, 654]
    level: 2
  - kind: blacksmith
    at: [158, 663]
    level: 2
  - kind: inn
    at: [166, 663]
    level: 2
  - kind: tax_office
    at: [174, 663]
    level: 1
  - kind: arrow_tower
    at: [182, 663]
    level: 1
  - kind: house
    at: [190, 663]
    level: 1
  - kind: warriors_guild
    at: [304, 654]
    level: 1
  - kind: rangers_guild
    at: [312, 654]
    level: 1
  - kind: mages_guild
    at: [320, 654]
    level: 1
  - kind: temple
    at: [328, 654]
    level: 1
  - kind: market
    at: [336, 654]
    level: 2
  - kind: blacksmith
    at: [304, 663]
    level: 2
  - kind: inn
    at: [312, 663]
    level: 2
  - kind: tax_office
    at: [320, 663]
    level: 1
  - kind: arrow_tower
    at: [328, 663]
    level: 1
  - kind: house
    at: [336, 663]
    level: 1
  - kind: warriors_guild
    at: [450, 654]
    level: 1
  - kind: rangers_guild
    at: [458, 654]
    level: 1
  - kind: mages_guild
    at: [466, 654]
    level: 1
  - kind: temple
    at: [474, 654]
    level: 1
  - kind: market
    at: [482, 654]
    level: 2
  - kind: blacksmith
    at: [450, 663]
    level: 2
  - kind: inn
    at: [458, 663]
    level: 2
  - kind: tax_office
    at: [466, 663]
    level: 1
  - kind: arrow_tower
    at: [474, 663]
    level: 1
  - kind: house
    at: [482, 663]
    level: 1
  - kind: warriors_guild
    at: [596, 654]
    level: 1
  - kind: rangers_guild
    at: [604, 654]
    level: 1
  - kind: mages_guild
    at: [612, 654]
    level: 1
  - kind: temple
    at: [620, 654]
    level: 1
  - kind: market
    at: [628, 654]
    level: 2
  - kind: blacksmith
    at: [596, 663]
    level: 2
  - kind: inn
    at: [604, 663]
    level: 2
  - kind: tax_office
    at: [612, 663]
    level: 1
  - kind: arrow_tower
    at: [620, 663]
    level: 1
  - kind: house
    at: [628, 663]
    level: 1
  - kind: warriors_guild
    at: [742, 654]
    level: 1
  - kind: rangers_guild
    at: [750, 654]
    level: 1
  - kind: mages_guild
    at: [758, 654]
    level: 1
  - kind: temple
    at: [766, 654]
    level: 1
  - kind: market
    at: [774, 654]
    level: 2
  - kind: blacksmith
    at: [742, 663]
    level: 2
  - kind: inn
    at: [750, 663]
    level: 2
  - kind: tax_office
    at: [758, 663]
    level: 1
  - kind: arrow_tower
    at: [766, 663]
    level: 1
  - kind: house
    at: [774, 663]
    level: 1
  - kind: warriors_guild
    at: [888, 654]
    level: 1
  - kind: rangers_guild
    at: [896, 654]
    level: 1
  - kind: mages_guild
    at: [904, 654]
    level: 1
  - kind: temple
    at: [912, 654]
    level: 1
  - kind: market
    at: [920, 654]
    level: 2
  - kind: blacksmith
    at: [888, 663]
    level: 2
  - kind: inn
    at: [896, 663]
    level: 2
  - kind: tax_office
    at: [904, 663]
    level: 1
  - kind: arrow_tower
    at: [912, 663]
    level: 1
  - kind: house
    at: [920, 663]
    level: 1
  - kind: warriors_guild
    at: [12, 782]
    level: 1
  - kind: rangers_guild
    at: [20, 782]
    level: 1
  - kind: mages_guild
    at: [28, 782]
    level: 1
  - kind: temple
    at: [36, 782]
    level: 1
  - kind: market
    at: [44, 782]
    level: 2
  - kind: blacksmith
    at: [12, 791]
    level: 2
  - kind: inn
    at: [20, 791]
    level: 2
  - kind: tax_office
    at: [28, 791]
    level: 1
  - kind: arrow_tower
    at: [36, 791]
    level: 1
  - kind: house
    at: [44, 791]
    level: 1
  - kind: warriors_guild
    at: [158, 782]
    level: 1
  - kind: rangers_guild
    at: [166, 782]
    level: 1
  - kind: mages_guild
    at: [174, 782]
    level: 1
  - kind: temple
    at: [182, 782]
    level: 1
  - kind: market
    at: [190, 782]
    level: 2
  - kind: blacksmith
    at: [158, 791]
    level: 2
  - kind: inn
    at: [166, 791]
    level: 2
  - kind: tax_office
    at: [174, 791]
    level: 1
  - kind: arrow_tower
    at: [182, 791]
    level: 1
  - kind: house
    at: [190, 791]
    level: 1
  - kind: warriors_guild
    at: [304, 782]
    level: 1
  - kind: rangers_guild
    at: [312, 782]
    level: 1
  - kind: mages_guild
    at: [320, 782]
    level: 1
  - kind: temple
    at: [328, 782]
    level: 1
  - kind: market
    at: [336, 782]
    level: 2
  - kind: blacksmith
    at: [304, 791]
    level: 2
  - kind: inn
    at: [312, 791]
    level: 2
  - kind: tax_office
    at: [320, 791]
    level: 1
  - kind: arrow_tower
    at: [328, 791]
    level: 1
  - kind: house
    at: [336, 791]
    level: 1
  - kind: warriors_guild
    at: [450, 782]
    level: 1
  - kind: rangers_guild
    at: [458, 782]
    level: 1
  - kind: mages_guild
    at: [466, 782]
    level: 1
  - kind: temple
    at: [474, 782]
    level: 1
  - kind: market
    at: [482, 782]
    level: 2
  - kind: blacksmith
    at: [450, 791]
    level: 2
  - kind: inn
    at: [458, 791]
    level: 2
  - kind: tax_office
    at: [466, 791]
    level: 1
  - kind: arrow_tower
    at: [474, 791]
    level: 1
  - kind: house
    at: [482, 791]
    level: 1
  - kind: warriors_guild
    at: [596, 782]
    level: 1
  - kind: rangers_guild
    at: [604, 782]
    level: 1
  - kind: mages_guild
    at: [612, 782]
    level: 1
  - kind: temple
    at: [620, 782]
    level: 1
  - kind: market
    at: [628, 782]
    level: 2
  - kind: blacksmith
    at: [596, 791]
    level: 2
  - kind: inn
    at: [604, 791]
    level: 2
  - kind: tax_office
    at: [612, 791]
    level: 1
  - kind: arrow_tower
    at: [620, 791]
    level: 1
  - kind: house
    at: [628, 791]
    level: 1
  - kind: warriors_guild
    at: [742, 782]
    level: 1
  - kind: rangers_guild
    at: [750, 782]
    level: 1
  - kind: mages_guild
    at: [758, 782]
    level: 1
  - kind: temple
    at: [766, 782]
    level: 1
  - kind: market
    at: [774, 782]
    level: 2
  - kind: blacksmith
    at: [742, 791]
    level: 2
  - kind: inn
    at: [750, 791]
    level: 2
  - kind: tax_office
    at: [758, 791]
    level: 1
  - kind: arrow_tower
    at: [766, 791]
    level: 1
  - kind: house
    at: [774, 791]
    level: 1
  - kind: warriors_guild
    at: [888, 782]
    level: 1
  - kind: rangers_guild
    at: [896, 782]
    level: 1
  - kind: mages_guild
    at: [904, 782]
    level: 1
  - kind: temple
    at: [912, 782]
    level: 1
  - kind: market
    at: [920, 782]
    level: 2
  - kind: blacksmith
    at: [888, 791]
    level: 2
  - kind: inn
    at: [896, 791]
    level: 2
  - kind: tax_office
    at: [904, 791]
    level: 1
  - kind: arrow_tower
    at: [912, 791]
    level: 1
  - kind: house
    at: [920, 791]
    level: 1
  - kind: warriors_guild
    at: [12, 910]
    level: 1
  - kind: rangers_guild
    at: [20, 910]
    level: 1
  - kind: mages_guild
    at: [28, 910]
    level: 1
  - kind: temple
    at: [36, 910]
    level: 1
  - kind: market
    at: [44, 910]
    level: 2
  - kind: blacksmith
    at: [12, 919]
    level: 2
  - kind: inn
    at: [20, 919]
    level: 2
  - kind: tax_office
    at: [28, 919]
    level: 1
  - kind: arrow_tower
    at: [36, 919]
    level: 1
  - kind: house
    at: [44, 919]
    level: 1
triggers:
- do:
  - wave:
      name: heroes 0
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 0
      units: {skeleton: 66, zombie: 44}
      at: [28, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 0
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 0
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 0
      units: {skeleton: 66, zombie: 44}
      at: [28, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 0
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 20
  do:
  - wave:
      name: wilds 0 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 0 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 0, reward: 150}
- do:
  - wave:
      name: heroes 1
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 1
      units: {skeleton: 66, zombie: 44}
      at: [174, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 1
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 1
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 1
      units: {skeleton: 66, zombie: 44}
      at: [174, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 1
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 20
  do:
  - wave:
      name: wilds 1 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 1 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 1, reward: 150}
- do:
  - wave:
      name: heroes 2
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 2
      units: {skeleton: 66, zombie: 44}
      at: [320, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 2
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 2
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 2
      units: {skeleton: 66, zombie: 44}
      at: [320, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 2
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 20
  do:
  - wave:
      name: wilds 2 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 2 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 2, reward: 150}
- do:
  - wave:
      name: heroes 3
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 3
      units: {skeleton: 66, zombie: 44}
      at: [466, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 3
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 3
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 3
      units: {skeleton: 66, zombie: 44}
      at: [466, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 3
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 4}
  every: 20
  do:
  - wave:
      name: wilds 3 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 3 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 3, reward: 150}
- do:
  - wave:
      name: heroes 4
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 4
      units: {skeleton: 66, zombie: 44}
      at: [612, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 4
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 4
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 4
      units: {skeleton: 66, zombie: 44}
      at: [612, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 4
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 5}
  every: 20
  do:
  - wave:
      name: wilds 4 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 4 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 4, reward: 150}
- do:
  - wave:
      name: heroes 5
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 5
      units: {skeleton: 66, zombie: 44}
      at: [758, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 5
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 5 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 5 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 5
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 5
      units: {skeleton: 66, zombie: 44}
      at: [758, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 5
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 6}
  every: 20
  do:
  - wave:
      name: wilds 5 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 5 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 5, reward: 150}
- do:
  - wave:
      name: heroes 6
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 6
      units: {skeleton: 66, zombie: 44}
      at: [904, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 6
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 6 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 6 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 6
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 42]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 6
      units: {skeleton: 66, zombie: 44}
      at: [904, 58]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 6
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 60]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 7}
  every: 20
  do:
  - wave:
      name: wilds 6 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 36]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 6 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 88]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 6, reward: 150}
- do:
  - wave:
      name: heroes 7
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 7
      units: {skeleton: 66, zombie: 44}
      at: [28, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 7
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 7 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 7 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 7
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 7
      units: {skeleton: 66, zombie: 44}
      at: [28, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 7
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 8}
  every: 20
  do:
  - wave:
      name: wilds 7 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 7 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 7, reward: 150}
- do:
  - wave:
      name: heroes 8
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 8
      units: {skeleton: 66, zombie: 44}
      at: [174, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 8
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 8 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 8 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 8
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 8
      units: {skeleton: 66, zombie: 44}
      at: [174, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 8
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 9}
  every: 20
  do:
  - wave:
      name: wilds 8 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 8 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 8, reward: 150}
- do:
  - wave:
      name: heroes 9
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 9
      units: {skeleton: 66, zombie: 44}
      at: [320, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 9
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 9 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 9 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 9
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 9
      units: {skeleton: 66, zombie: 44}
      at: [320, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 9
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 10}
  every: 20
  do:
  - wave:
      name: wilds 9 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 9 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 9, reward: 150}
- do:
  - wave:
      name: heroes 10
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 10
      units: {skeleton: 66, zombie: 44}
      at: [466, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 10
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 10 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 10 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 10
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 10
      units: {skeleton: 66, zombie: 44}
      at: [466, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 10
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 11}
  every: 20
  do:
  - wave:
      name: wilds 10 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 10 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 10, reward: 150}
- do:
  - wave:
      name: heroes 11
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 11
      units: {skeleton: 66, zombie: 44}
      at: [612, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 11
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 11 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 11 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 11
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 11
      units: {skeleton: 66, zombie: 44}
      at: [612, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 11
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 12}
  every: 20
  do:
  - wave:
      name: wilds 11 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 11 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 11, reward: 150}
- do:
  - wave:
      name: heroes 12
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 12
      units: {skeleton: 66, zombie: 44}
      at: [758, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 12
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 12 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 12 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 12
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 12
      units: {skeleton: 66, zombie: 44}
      at: [758, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 12
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 13}
  every: 20
  do:
  - wave:
      name: wilds 12 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 12 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 12, reward: 150}
- do:
  - wave:
      name: heroes 13
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 13
      units: {skeleton: 66, zombie: 44}
      at: [904, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 13
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 13 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 13 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 13
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 170]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 13
      units: {skeleton: 66, zombie: 44}
      at: [904, 186]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 13
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 188]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 14}
  every: 20
  do:
  - wave:
      name: wilds 13 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 164]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 13 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 216]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 13, reward: 150}
- do:
  - wave:
      name: heroes 14
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 14
      units: {skeleton: 66, zombie: 44}
      at: [28, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 14
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 14 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 14 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 14
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 14
      units: {skeleton: 66, zombie: 44}
      at: [28, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 14
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 15}
  every: 20
  do:
  - wave:
      name: wilds 14 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 14 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 14, reward: 150}
- do:
  - wave:
      name: heroes 15
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 15
      units: {skeleton: 66, zombie: 44}
      at: [174, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 15
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 15 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 15 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 15
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 15
      units: {skeleton: 66, zombie: 44}
      at: [174, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 15
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 16}
  every: 20
  do:
  - wave:
      name: wilds 15 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 15 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 15, reward: 150}
- do:
  - wave:
      name: heroes 16
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 16
      units: {skeleton: 66, zombie: 44}
      at: [320, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 16
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 16 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 16 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 16
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 16
      units: {skeleton: 66, zombie: 44}
      at: [320, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 16
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 17}
  every: 20
  do:
  - wave:
      name: wilds 16 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 16 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 16, reward: 150}
- do:
  - wave:
      name: heroes 17
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 17
      units: {skeleton: 66, zombie: 44}
      at: [466, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 17
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 17 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 17 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 17
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 17
      units: {skeleton: 66, zombie: 44}
      at: [466, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 17
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 18}
  every: 20
  do:
  - wave:
      name: wilds 17 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 17 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 17, reward: 150}
- do:
  - wave:
      name: heroes 18
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 18
      units: {skeleton: 66, zombie: 44}
      at: [612, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 18
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 18 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 18 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 18
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 18
      units: {skeleton: 66, zombie: 44}
      at: [612, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 18
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 19}
  every: 20
  do:
  - wave:
      name: wilds 18 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 18 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 18, reward: 150}
- do:
  - wave:
      name: heroes 19
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 19
      units: {skeleton: 66, zombie: 44}
      at: [758, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 19
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 19 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 19 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 19
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 19
      units: {skeleton: 66, zombie: 44}
      at: [758, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 19
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 20}
  every: 20
  do:
  - wave:
      name: wilds 19 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 19 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 19, reward: 150}
- do:
  - wave:
      name: heroes 20
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 20
      units: {skeleton: 66, zombie: 44}
      at: [904, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 20
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 20 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 20 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 20
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 298]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 20
      units: {skeleton: 66, zombie: 44}
      at: [904, 314]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 20
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 316]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 20
  do:
  - wave:
      name: wilds 20 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 292]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 20 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 344]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 20, reward: 150}
- do:
  - wave:
      name: heroes 21
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 21
      units: {skeleton: 66, zombie: 44}
      at: [28, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 21
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 21 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 21 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 21
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 21
      units: {skeleton: 66, zombie: 44}
      at: [28, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 21
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 20
  do:
  - wave:
      name: wilds 21 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 21 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 21, reward: 150}
- do:
  - wave:
      name: heroes 22
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 22
      units: {skeleton: 66, zombie: 44}
      at: [174, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 22
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 22 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 22 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 22
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 22
      units: {skeleton: 66, zombie: 44}
      at: [174, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 22
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 20
  do:
  - wave:
      name: wilds 22 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 22 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 22, reward: 150}
- do:
  - wave:
      name: heroes 23
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 23
      units: {skeleton: 66, zombie: 44}
      at: [320, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 23
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 23 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 23 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 23
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 23
      units: {skeleton: 66, zombie: 44}
      at: [320, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 23
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 4}
  every: 20
  do:
  - wave:
      name: wilds 23 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 23 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 23, reward: 150}
- do:
  - wave:
      name: heroes 24
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 24
      units: {skeleton: 66, zombie: 44}
      at: [466, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 24
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 24 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 24 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 24
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 24
      units: {skeleton: 66, zombie: 44}
      at: [466, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 24
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 5}
  every: 20
  do:
  - wave:
      name: wilds 24 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 24 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 24, reward: 150}
- do:
  - wave:
      name: heroes 25
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 25
      units: {skeleton: 66, zombie: 44}
      at: [612, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 25
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 25 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 25 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 25
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 25
      units: {skeleton: 66, zombie: 44}
      at: [612, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 25
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 6}
  every: 20
  do:
  - wave:
      name: wilds 25 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 25 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 25, reward: 150}
- do:
  - wave:
      name: heroes 26
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 26
      units: {skeleton: 66, zombie: 44}
      at: [758, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 26
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 26 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 26 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 26
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 26
      units: {skeleton: 66, zombie: 44}
      at: [758, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 26
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 7}
  every: 20
  do:
  - wave:
      name: wilds 26 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 26 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 26, reward: 150}
- do:
  - wave:
      name: heroes 27
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 27
      units: {skeleton: 66, zombie: 44}
      at: [904, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 27
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 27 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 27 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 27
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 426]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 27
      units: {skeleton: 66, zombie: 44}
      at: [904, 442]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 27
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 444]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 8}
  every: 20
  do:
  - wave:
      name: wilds 27 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 420]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 27 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 472]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 27, reward: 150}
- do:
  - wave:
      name: heroes 28
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 28
      units: {skeleton: 66, zombie: 44}
      at: [28, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 28
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 28 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 28 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 28
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 28
      units: {skeleton: 66, zombie: 44}
      at: [28, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 28
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 9}
  every: 20
  do:
  - wave:
      name: wilds 28 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 28 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 28, reward: 150}
- do:
  - wave:
      name: heroes 29
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 29
      units: {skeleton: 66, zombie: 44}
      at: [174, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 29
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 29 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 29 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 29
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 29
      units: {skeleton: 66, zombie: 44}
      at: [174, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 29
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 10}
  every: 20
  do:
  - wave:
      name: wilds 29 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 29 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 29, reward: 150}
- do:
  - wave:
      name: heroes 30
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 30
      units: {skeleton: 66, zombie: 44}
      at: [320, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 30
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 30 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 30 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 30
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 30
      units: {skeleton: 66, zombie: 44}
      at: [320, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 30
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 11}
  every: 20
  do:
  - wave:
      name: wilds 30 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 30 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 30, reward: 150}
- do:
  - wave:
      name: heroes 31
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 31
      units: {skeleton: 66, zombie: 44}
      at: [466, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 31
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 31 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 31 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 31
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 31
      units: {skeleton: 66, zombie: 44}
      at: [466, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 31
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 12}
  every: 20
  do:
  - wave:
      name: wilds 31 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 31 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 31, reward: 150}
- do:
  - wave:
      name: heroes 32
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 32
      units: {skeleton: 66, zombie: 44}
      at: [612, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 32
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 32 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 32 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 32
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 32
      units: {skeleton: 66, zombie: 44}
      at: [612, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 32
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 13}
  every: 20
  do:
  - wave:
      name: wilds 32 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 32 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 32, reward: 150}
- do:
  - wave:
      name: heroes 33
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 33
      units: {skeleton: 66, zombie: 44}
      at: [758, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 33
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 33 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 33 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 33
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 33
      units: {skeleton: 66, zombie: 44}
      at: [758, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 33
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 14}
  every: 20
  do:
  - wave:
      name: wilds 33 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 33 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 33, reward: 150}
- do:
  - wave:
      name: heroes 34
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 34
      units: {skeleton: 66, zombie: 44}
      at: [904, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 34
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 34 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 34 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 34
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 554]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 34
      units: {skeleton: 66, zombie: 44}
      at: [904, 570]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 34
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 572]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 15}
  every: 20
  do:
  - wave:
      name: wilds 34 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 548]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 34 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 600]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 34, reward: 150}
- do:
  - wave:
      name: heroes 35
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 35
      units: {skeleton: 66, zombie: 44}
      at: [28, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 35
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 35 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 35 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 35
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 35
      units: {skeleton: 66, zombie: 44}
      at: [28, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 35
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 16}
  every: 20
  do:
  - wave:
      name: wilds 35 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 35 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 35, reward: 150}
- do:
  - wave:
      name: heroes 36
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 36
      units: {skeleton: 66, zombie: 44}
      at: [174, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 36
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 36 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 36 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 36
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 36
      units: {skeleton: 66, zombie: 44}
      at: [174, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 36
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 17}
  every: 20
  do:
  - wave:
      name: wilds 36 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 36 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 36, reward: 150}
- do:
  - wave:
      name: heroes 37
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 37
      units: {skeleton: 66, zombie: 44}
      at: [320, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 37
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 37 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 37 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 37
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 37
      units: {skeleton: 66, zombie: 44}
      at: [320, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 37
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 18}
  every: 20
  do:
  - wave:
      name: wilds 37 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 37 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 37, reward: 150}
- do:
  - wave:
      name: heroes 38
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 38
      units: {skeleton: 66, zombie: 44}
      at: [466, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 38
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 38 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 38 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 38
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 38
      units: {skeleton: 66, zombie: 44}
      at: [466, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 38
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 19}
  every: 20
  do:
  - wave:
      name: wilds 38 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 38 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 38, reward: 150}
- do:
  - wave:
      name: heroes 39
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 39
      units: {skeleton: 66, zombie: 44}
      at: [612, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 39
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 39 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 39 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 39
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 39
      units: {skeleton: 66, zombie: 44}
      at: [612, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 39
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 20}
  every: 20
  do:
  - wave:
      name: wilds 39 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 39 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 39, reward: 150}
- do:
  - wave:
      name: heroes 40
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 40
      units: {skeleton: 66, zombie: 44}
      at: [758, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 40
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 40 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 40 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 40
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 40
      units: {skeleton: 66, zombie: 44}
      at: [758, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 40
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 20
  do:
  - wave:
      name: wilds 40 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 40 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 40, reward: 150}
- do:
  - wave:
      name: heroes 41
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 41
      units: {skeleton: 66, zombie: 44}
      at: [904, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 41
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 41 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 41 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 41
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 682]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 41
      units: {skeleton: 66, zombie: 44}
      at: [904, 698]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 41
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 700]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 20
  do:
  - wave:
      name: wilds 41 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 676]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 41 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 728]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 41, reward: 150}
- do:
  - wave:
      name: heroes 42
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 42
      units: {skeleton: 66, zombie: 44}
      at: [28, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 42
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 42 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 42 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 42
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 42
      units: {skeleton: 66, zombie: 44}
      at: [28, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 42
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 20
  do:
  - wave:
      name: wilds 42 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 42 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 42, reward: 150}
- do:
  - wave:
      name: heroes 43
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 43
      units: {skeleton: 66, zombie: 44}
      at: [174, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 43
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 43 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 43 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 43
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [174, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 43
      units: {skeleton: 66, zombie: 44}
      at: [174, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 43
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [174, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 4}
  every: 20
  do:
  - wave:
      name: wilds 43 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 43 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [246, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 43, reward: 150}
- do:
  - wave:
      name: heroes 44
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 44
      units: {skeleton: 66, zombie: 44}
      at: [320, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 44
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 44 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 44 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 44
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [320, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 44
      units: {skeleton: 66, zombie: 44}
      at: [320, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 44
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [320, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 5}
  every: 20
  do:
  - wave:
      name: wilds 44 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 44 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [392, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 44, reward: 150}
- do:
  - wave:
      name: heroes 45
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 45
      units: {skeleton: 66, zombie: 44}
      at: [466, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 45
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 45 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 45 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 45
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [466, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 45
      units: {skeleton: 66, zombie: 44}
      at: [466, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 45
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [466, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 6}
  every: 20
  do:
  - wave:
      name: wilds 45 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 45 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [538, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 45, reward: 150}
- do:
  - wave:
      name: heroes 46
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 46
      units: {skeleton: 66, zombie: 44}
      at: [612, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 46
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 46 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 46 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 46
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [612, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 46
      units: {skeleton: 66, zombie: 44}
      at: [612, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 46
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [612, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 7}
  every: 20
  do:
  - wave:
      name: wilds 46 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 46 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [684, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 46, reward: 150}
- do:
  - wave:
      name: heroes 47
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 47
      units: {skeleton: 66, zombie: 44}
      at: [758, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 47
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 47 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 47 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 3}
  every: 3
  do:
  - wave:
      name: heroes 47
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [758, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 47
      units: {skeleton: 66, zombie: 44}
      at: [758, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 47
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [758, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 8}
  every: 20
  do:
  - wave:
      name: wilds 47 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 47 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [830, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 47, reward: 150}
- do:
  - wave:
      name: heroes 48
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 48
      units: {skeleton: 66, zombie: 44}
      at: [904, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 48
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 48 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 48 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 1}
  every: 3
  do:
  - wave:
      name: heroes 48
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [904, 810]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 48
      units: {skeleton: 66, zombie: 44}
      at: [904, 826]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 48
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [904, 828]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 9}
  every: 20
  do:
  - wave:
      name: wilds 48 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 804]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 48 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [976, 856]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 48, reward: 150}
- do:
  - wave:
      name: heroes 49
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 938]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 49
      units: {skeleton: 66, zombie: 44}
      at: [28, 954]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 49
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 956]
      spread: 9
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 49 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 932]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 49 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 984]
      spread: 22
      side: wild
      top_up: true
      motive: guard
- when: {time: 2}
  every: 3
  do:
  - wave:
      name: heroes 49
      units: {warrior: 46, ranger: 22, mage: 11, cleric: 10}
      at: [28, 938]
      spread: 12
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: allies 49
      units: {skeleton: 66, zombie: 44}
      at: [28, 954]
      spread: 9
      side: crown
      top_up: true
      motive: guard
  - wave:
      name: assailants 49
      units: {goblin: 85, goblin_archer: 15, bandit: 20, orc_brute: 20}
      at: [28, 956]
      spread: 9
      side: wild
      top_up: true
      motive: guard
- when: {time: 10}
  every: 20
  do:
  - wave:
      name: wilds 49 0
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 932]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - wave:
      name: wilds 49 1
      units: {goblin: 180, giant_rat: 90, slime: 60, zombie: 68}
      at: [100, 984]
      spread: 22
      side: wild
      top_up: true
      motive: guard
  - flag: {kind: kill, 'on': assailants 49, reward: 150}
