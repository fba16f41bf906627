# A melody has a sign for each pulse: a degree of the scale (1' is an octave up, 7, an octave down),
# `-` to hold or `.` to rest. Chords are named by their root's degree. In most strains, four bars
# ask a question and four answer it.
the_crowns_march:
  playlist: menu
  tonic: D4
  mode: mixolydian
  pulse: 0.3
  backing: lute
  figure: "01230132"
  beat: "D.ttd.J."
  strains:
    opening: {melody: "5, - - - 1 - - - | 2 - - - 7, - - -", chords: 1 | 7}
    a:
      melody: >-
        1 - - 2 3 - 5 - | 4 - - 3 2 - 7, - | 1 - 4 - 6 - 5 4 | 5 - - - - - 3 2 |
        1 - - 2 3 - 5 - | 7 - - 6 4 - 2 - | 6 - 4 - 2 - 7, - | 1 - - - - - . .
      chords: 1 | 7 | 4 | 1 | 1 | 7 | 4 7 | 1
    b:
      melody: >-
        1' - - 7 6 - 4 - | 5 - 3 5 1' - - - | 2' - - 1' 7 - 4 - | 5 - - - - - 5 7 |
        1' - - 2' 1' - 6 - | 5 - 1' - 5 - 3 - | 4 - 6 - 4 - 2 - | 1 - - - - - . .
      chords: 4 | 1 | 7 | 5 | 4 | 1 | 4 7 | 1
  form:
    - {strain: opening, lead: horn, backing: sparse, drums: true, strength: 0.8}
    - {strain: a, lead: horn, drums: true, strength: 0.9}
    - {strain: a, lead: flute, octave: 1, second: horn, backing: strummed, drums: true}
    - {strain: b, lead: reed, second: viol, drums: true}
    - {strain: a, lead: dulcimer, octave: 1, second: viol, graces: true}
    - {strain: b, lead: flute, octave: 1, second: viol, graces: true, strength: 0.9}
    - {strain: a, lead: horn, second: viol, backing: strummed, drums: true, strength: 1.1}

evening_on_the_battlements:
  playlist: menu
  tonic: A4
  mode: aeolian
  pulse: 0.36
  backing: harp
  figure: "012321"
  beat: "d...t."
  strains:
    opening: {melody: ". . . . . . | . . . . . .", chords: 1 | 7}
    a:
      melody: >-
        1 - - 2 3 - | 5 - - - 3 - | 4 - - 3 2 - | 7, - - - 5, - |
        1 - - 2 3 - | 5 - 7 - 5 - | 4 - 2 - 7, - | 1 - - - - .
      chords: 1 | 3 | 7 | 5 | 6 | 3 | 7 | 1
    b:
      melody: >-
        1' - - 7 6 - | 5 - - - 3 - | 6 - - 5 4 - | 5 - - - - 7 |
        1' - - 7 6 - | 7 - 5 - 3 - | 2 - 4 3 2 - | 1 - - - - .
      chords: 6 | 3 | 4 | 5 | 6 | 3 | 7 | 1
  form:
    - {strain: opening}
    - {strain: a, lead: flute, strength: 0.85}
    - {strain: a, lead: flute, second: viol, graces: true}
    - {strain: b, lead: flute, second: viol, drums: true}
    - {strain: a, lead: harp, second: viol, backing: sparse, strength: 1.1}
    - {strain: b, lead: viol, octave: -1, second: flute, drums: true}
    - {strain: a, lead: flute, second: viol, graces: true, strength: 0.85}

market_day:
  playlist: game
  tonic: G4
  mode: ionian
  pulse: 0.215
  backing: lute
  figure: "0.31.2"
  beat: "D.tJ.t"
  strains:
    opening: {melody: ". . . . . . | . . . . . . | . . . . . . | . . . . . 5,", chords: 1 | 4 | 1 | 5}
    a:
      melody: >-
        1 - 2 3 2 1 | 5 - 3 5 - 3 | 4 - 6 6 5 4 | 2 - 3 2 - 5, |
        1 - 2 3 2 1 | 6 - 3 6 - 5 | 4 3 2 5 - 7, | 1 - - 1 - .
      chords: 1 | 1 | 4 | 5 | 1 | 6 | 2 5 | 1
    b:
      melody: >-
        1' - 6 4 5 6 | 5 - 3 1 2 3 | 2 3 4 6 - 4 | 5 - - 5 6 7 |
        1' - 6 4 5 6 | 5 3 5 1' - 5 | 6 4 2 2 1 7, | 1 - - 1 - .
      chords: 4 | 1 | 2 | 5 | 4 | 1 | 2 5 | 1
    c:
      melody: >-
        3 - - 1 - 6, | 7, - - 3 - - | 4 - - 6 - 4 | 3 - - - - 2 |
        3 - - 1 - 3 | 6 - - 4 - - | 2 - 3 4 - 6 | 5 - - - - .
      chords: 6 | 3 | 4 | 1 | 6 | 4 | 2 | 5
  form:
    - {strain: opening, lead: lute, drums: true}
    - {strain: a, lead: dulcimer, drums: true}
    - {strain: a, lead: flute, drums: true}
    - {strain: b, lead: flute, second: viol, backing: strummed, drums: true}
    - {strain: b, lead: dulcimer, second: reed, backing: strummed, drums: true}
    - {strain: c, lead: reed, second: viol, backing: sparse, strength: 0.9}
    - {strain: c, lead: flute, second: viol, graces: true}
    - {strain: a, lead: lute, strength: 1.1}
    - {strain: b, lead: flute, second: viol, backing: strummed, drums: true, graces: true}
    - {strain: a, lead: flute, second: reed, backing: strummed, drums: true, graces: true}

the_mule_road:
  playlist: game
  tonic: D4
  mode: dorian
  pulse: 0.29
  backing: lute
  figure: "0.213.21"
  beat: "d.t.d.tt"
  strains:
    opening: {melody: ". . . . . . . . | . . . . . . . .", chords: 1 | 7}
    a:
      melody: >-
        1 - 5 - 5 - 4 3 | 2 - 4 - 2 - 7, - | 3 - 3 4 5 - 7 - | 6 - 5 6 4 - - - |
        1 - 5 - 5 - 4 3 | 2 - 4 - 7 - - 6 | 5 - 4 3 2 - 7, - | 1 - - - - - . .
      chords: 1 | 7 | 3 | 4 | 1 | 7 | 3 7 | 1
    b:
      melody: >-
        5 - 1' - 1' - 7 1' | 2' - 7 - 4 - - - | 5 - 7 - 3' - 2' 1' | 2' - 7 6 5 - - - |
        1' - 2' 1' 6 - 4 - | 7 - 1' 7 5 - 3 - | 4 - 6 - 4 3 2 - | 1 - - - - - . .
      chords: 1 | 7 | 3 | 5 | 4 | 3 | 4 7 | 1
  form:
    - {strain: opening, drums: true}
    - {strain: a, lead: reed, drums: true, strength: 0.9}
    - {strain: a, lead: dulcimer, octave: 1, second: viol, drums: true}
    - {strain: b, lead: reed, second: viol, drums: true, graces: true}
    - {strain: a, lead: harp, octave: 1, backing: sparse, second: viol}
    - {strain: b, lead: flute, second: viol, drums: true, graces: true}
    - {strain: a, lead: flute, octave: 1, second: reed, drums: true, graces: true, strength: 0.9}

thatch_and_timber:
  playlist: game
  tonic: F4
  mode: ionian
  pulse: 0.27
  backing: harp
  figure: "0.3.24"
  beat: "d.J.J."
  strains:
    opening: {melody: ". . . . . . | . . . . . .", chords: 1 | 5}
    a:
      melody: >-
        3 - - 4 5 - | 1' - - - 6 - | 6 - 5 - 4 - | 5 - - - 3 - |
        2 - - 3 4 - | 3 - 1 - 6, - | 4 - - 3 2 - | 2 - - - - .
      chords: 1 | 6 | 4 | 1 | 2 | 6 | 2 | 5
    answer:
      melody: >-
        3 - - 4 5 - | 1' - - - 3' - | 2' - 1' - 6 - | 5 - - - 3 - |
        4 - - 5 6 - | 5 - 3 - 1 - | 2 - - 3 2 - | 1 - - - - .
      chords: 1 | 6 | 2 | 1 | 4 | 1 | 5 | 1
    b:
      melody: >-
        6 - 7 1' 6 - | 7 - 5 - 3 - | 4 - 5 6 4 - | 5 - 3 - 1 - |
        6 - 7 1' 3' - | 1' - 6 - 4 - | 2 3 4 5 6 - | 5 - - - - .
      chords: 6 | 3 | 4 | 1 | 6 | 4 | 2 | 5
  form:
    - {strain: opening}
    - {strain: a, lead: lute, strength: 1.1}
    - {strain: answer, lead: lute, second: viol, strength: 1.1}
    - {strain: b, lead: flute, second: viol, drums: true}
    - {strain: a, lead: flute, drums: true, graces: true}
    - {strain: answer, lead: flute, second: viol, drums: true, graces: true}
    - {strain: b, lead: viol, backing: sparse}
    - {strain: a, lead: dulcimer, second: viol}
    - {strain: answer, lead: flute, second: horn, drums: true, strength: 0.9}

beyond_the_hedges:
  playlist: game
  tonic: E4
  mode: dorian
  pulse: 0.37
  backing: harp
  figure: "012423"
  beat: "d..t.t"
  strains:
    opening: {melody: ". . . . . . | . . . . . .", chords: 1 | 4}
    a:
      melody: >-
        5 - - 1' - 7 | 6 - 5 4 - - | 5 - 7 5 4 3 | 2 - - - - 4 |
        5 - - 1' - 2' | 3' - 2' 7 - 5 | 4 - 3 2 - 7, | 1 - - - - .
      chords: 1 | 4 | 3 | 7 | 1 | 3 | 7 | 1
    b:
      melody: >-
        3' - - 2' - 7 | 2' - 1' 7 - - | 1' - 6 4 - 6 | 5 - - - - 7 |
        3' - - 2' - 7 | 1' - 2' 1' - 6 | 7 - 5 4 - 2 | 1 - - - - .
      chords: 3 | 7 | 4 | 5 | 3 | 4 | 5 7 | 1
  form:
    - {strain: opening}
    - {strain: a, lead: flute, backing: sparse, graces: true, strength: 0.9}
    - {strain: a, lead: dulcimer, second: viol}
    - {strain: b, lead: flute, second: viol, drums: true, graces: true}
    - {strain: a, lead: horn, octave: -1, drums: true}
    - {strain: b, lead: harp, second: viol, backing: sparse, strength: 1.1}
    - {strain: a, lead: flute, second: viol, graces: true, strength: 0.9}

the_horned_skull:
  playlist: boss
  tonic: D4
  mode: phrygian
  pulse: 0.19
  backing: lute
  figure: "00201021"
  beat: "D.tD.tDt"
  strains:
    opening:
      melody: "1 - - - - - - - | . . . . . . . . | 1 - - - - - - - | 2 - - - - - - -"
      chords: 1 | 1 | 1 | 2
    a:
      melody: >-
        1 - - 1 - - 5, - | 1 - - 3 - - 1 - | 2 - - 4 - - 2 - | 1 - - - - - . . |
        1 - - 3 - - 5 - | 6 - - 4 - - 2 - | 4 - - 2 - - 7, - | 1 - - - - - . .
      chords: 1 | 1 | 2 | 1 | 1 | 2 | 7 | 1
    b:
      melody: >-
        1' - 7 6 - 5 4 - | 5 - 4 3 - 4 5 - | 6 - 5 4 - 3 2 - | 5 - - - - - 5 7 |
        1' - 2' 1' - 7 6 - | 1' - 7 6 - 5 4 - | 6 - 5 4 - 3 2 - | 1 - - - - - . .
      chords: 4 | 1 | 2 | 1 | 6 | 4 | 2 | 1
  form:
    - {strain: opening, lead: horn, octave: -1, backing: sparse, drums: true}
    - {strain: a, lead: horn, octave: -1, drums: true}
    - {strain: a, lead: horn, second: viol, drums: true}
    - {strain: b, lead: reed, second: horn, backing: strummed, drums: true}
    - {strain: a, lead: viol, octave: -1, backing: sparse, drums: true, strength: 0.85}
    - {strain: b, lead: dulcimer, second: viol, drums: true}
    - {strain: a, lead: reed, second: horn, drums: true, graces: true}
    - {strain: b, lead: horn, second: viol, backing: strummed, drums: true, strength: 1.1}
    - {strain: a, lead: horn, second: horn, backing: strummed, drums: true, strength: 1.1}

the_empty_throne:
  playlist: castle_fall
  tonic: D4
  mode: aeolian
  pulse: 0.72
  backing: harp
  figure: "0132"
  beat: "d......."
  strains:
    opening: {melody: "1 - - - | 1 - - -", chords: 1 | 1}
    a:
      melody: "5 - 4 3 | 4 - - 2 | 3 - 2 1 | 7, - 5, - | 1 - 3 6 | 5 - 4 3 | 4 - 2 - | 1 - - ."
      chords: 1 | 7 | 6 | 5 | 6 | 3 | 4 5 | 1
    b:
      melody: "1' - 7 6 | 7 - 5 - | 6 - 5 4 | 5 - - . | 6 - 1' 6 | 5 - 3 1 | 2 - 7, - | 1 - - ."
      chords: 6 | 3 | 4 | 5 | 4 | 1 | 7 5 | 1
  form:
    - {strain: opening, lead: bell, backing: sparse, drums: true}
    - {strain: a, lead: viol, backing: sparse, drums: true}
    - {strain: b, lead: flute, second: viol}
    - {strain: a, lead: horn, second: viol, drums: true}
    - {strain: b, lead: harp, second: viol, backing: sparse}
    - {strain: opening, lead: bell, backing: sparse, strength: 0.7}
