given: [Aldous, Berrin, Cadda, Dunstan, Edra, Fenwick, Gisla, Hob, Isolt, Jory, Kettil, Linnet, Maud, Nib, Osric,
        Petra, Quill, Rowan, Sefa, Tam, Ulla, Voss, Wenna, Yorrick, Ansa, Bram, Corin, Dagny, Elric, Frida, Garth,
        Hilde, Ivo, Joss, Kestrel, Leof, Merrin, Nessa, Odo, Pippa]
bynames: [the Bold, the Tall, the Damp, Longshanks, the Unready, Oakhand, the Younger, Thistledown, the Loud,
          Marshborn, the Patient, Crowfoot, the Late, Ironside, the Lesser, Quickstep, the Mild, Barleycorn,
          the Stubborn, Halfpenny, the Red, Nettlebed, the Hungry, Farwalker]
