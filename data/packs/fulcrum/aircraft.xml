<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Fighters -->
  <aircraft id="mig-21f-13" name="MiG-21F-13 Fishbed-C" origin="rulebook" picture="mig-21"
            first-year="1960" last-year="1985" weight="2" unguided="250" weapons="r-3s rockets"
            cannon="10" price="-2 -4 -7">
    <text>A day fighter and nothing more: one gun, two missiles and a good pair of eyes.</text>
  </aircraft>
  <aircraft id="mig-21pfm" name="MiG-21PFM Fishbed-F" origin="rulebook" picture="mig-21"
            first-year="1964" last-year="1989" weight="3" unguided="500"
            weapons="r-3s kh-66 rockets rn-28" price="-2 -4 -6">
    <text>It gained a radar and lost its gun, a trade that its pilots never asked for.</text>
  </aircraft>
  <aircraft id="mig-21sm" name="MiG-21SM Fishbed-J" origin="rulebook" picture="mig-21"
            first-year="1968" last-year="1991" weight="3" unguided="500"
            weapons="r-3s r-13m kh-66 rockets rn-28" cannon="10" price="-2 -3 -5">
    <text>The gun is back, under the belly, and there are four pylons to fill.</text>
  </aircraft>
  <aircraft id="mig-21bis" name="MiG-21bis Fishbed-N" origin="rulebook" picture="mig-21"
            first-year="1972" last-year="1991" weight="4" unguided="500"
            weapons="r-3s r-13m r-60 kh-66 rockets rn-28" cannon="10" price="-1 -2 -3">
    <text>
      The last and strongest Fishbed: cheap, quick and short of fuel from the moment it starts.
    </text>
  </aircraft>
  <aircraft id="mig-23m" name="MiG-23M Flogger-B" origin="rulebook" picture="mig-23"
            first-year="1972" last-year="1991" weight="4" unguided="500"
            weapons="r-3s r-13m r-23 r-60 kh-23 rockets rn-40" cannon="10" price="0 -1 -2">
    <text>Swing wings, and a radar that can kill what the pilot has not yet seen.</text>
  </aircraft>
  <aircraft id="mig-23ml" name="MiG-23ML Flogger-G" origin="rulebook" picture="mig-23"
            first-year="1976" last-year="1991" weight="4" unguided="500"
            weapons="r-13m r-23 r-60 kh-23 rockets rn-40" cannon="10" ecm="8">
    <text>
      A ton lighter than the first Flogger, and nothing in the West accelerates away from it.
    </text>
  </aircraft>
  <aircraft id="mig-29a" name="MiG-29 Fulcrum-A" origin="rulebook" picture="mig-29"
            first-year="1983" last-year="1991" weight="5" unguided="500"
            weapons="r-27 r-60 r-73 rockets rn-40" cannon="10">
    <text>It points its nose where it likes, and its missiles follow the pilot’s helmet.</text>
  </aircraft>
  <aircraft id="mig-29c" name="MiG-29 Fulcrum-C" origin="rulebook" picture="mig-29"
            first-year="1986" last-year="1991" weight="6" unguided="500"
            weapons="r-27 r-60 r-73 rockets rn-40" cannon="10" ecm="8" price="1 2 3">
    <text>The hump behind the canopy holds what the Fulcrum lacked: more fuel and a jammer.</text>
  </aircraft>
  <aircraft id="su-27" name="Su-27 Flanker" origin="rulebook" picture="su-27" first-year="1985"
            last-year="1991" weight="6" unguided="500" weapons="r-27 r-27e r-73 rockets" cannon="10"
            ecm="8" price="2 5 7">
    <text>As long as a bomber and as agile as a kite. It opens fire before anyone else can.</text>
  </aircraft>

  <!-- Strike aircraft -->
  <aircraft id="su-7bm" name="Su-7BM Fitter-A" origin="sortie" picture="su-7" first-year="1961"
            last-year="1986" weight="4" unguided="500" weapons="rockets rn-28" cannon="8"
            price="-3 -5 -7">
    <text>A pipe with wings, which shrugs off bullets and drinks its tanks dry in minutes.</text>
  </aircraft>
  <aircraft id="yak-28i" name="Yak-28I Brewer-C" origin="sortie" picture="yak-28" first-year="1963"
            last-year="1982" weight="6" unguided="1500" weapons="rn-28">
    <text>A supersonic bomb bay between two engines, with a navigator in the glass nose.</text>
  </aircraft>
  <aircraft id="su-17m" name="Su-17M Fitter-C" origin="rulebook" picture="su-17" first-year="1972"
            last-year="1991" weight="5" unguided="500"
            weapons="r-3s r-60 kh-23 kh-25 kh-28 kab-500l rockets rn-28" cannon="9">
    <text>
      The old Fitter with wings that swing: it lifts more, and lands at a speed fit for mortals.
    </text>
  </aircraft>
  <aircraft id="su-22m3" name="Su-22M3 Fitter-J" origin="rulebook" picture="su-17" first-year="1979"
            last-year="1991" weight="6" unguided="500"
            weapons="r-60 kh-25 kh-28 kh-29 kh-58 rockets rn-28" cannon="9" price="1 2 3">
    <text>The allies’ best striker, with a laser in the nose and a missile for every purpose.</text>
  </aircraft>
  <aircraft id="mig-23bn" name="MiG-23BN Flogger-H" origin="rulebook" picture="mig-27"
            first-year="1973" last-year="1991" weight="5" unguided="500"
            weapons="r-3s r-13m kh-23 rockets rn-28" cannon="10" price="0 -1 -2">
    <text>A Flogger with no radar and a fine view of the ground.</text>
  </aircraft>
  <aircraft id="mig-27" name="MiG-27 Flogger-J" origin="rulebook" picture="mig-27" first-year="1975"
            last-year="1991" weight="6" unguided="500"
            weapons="r-60 kh-23 kh-25 kh-29 kab-500l kab-500kr rockets rn-40" cannon="8" ecm="9"
            price="2 3 5">
    <text>
      Its six-barreled gun shakes the landing lights to pieces, and does worse to the target.
    </text>
  </aircraft>
  <aircraft id="su-24" name="Su-24 Fencer" origin="rulebook" picture="su-24" first-year="1974"
            last-year="1991" weight="8" unguided="1500"
            weapons="r-60 kh-23 kh-25 kh-28 kab-500l rockets rn-28 rn-40" cannon="10" ecm="9"
            price="4 8 12">
    <text>Two men side by side, eight tons of bombs, and the treetops going by in the dark.</text>
  </aircraft>
  <aircraft id="su-24m" name="Su-24M Fencer-D" origin="rulebook" picture="su-24" first-year="1982"
            last-year="1991" weight="8" unguided="1500"
            weapons="r-60 kh-25 kh-29 kh-58 kh-59 kab-500l kab-500kr kab-1500l rockets rn-28 rn-40"
            cannon="10" ecm="8" price="5 10 14">
    <text>The Fencer with every guided weapon in the catalog, and a price to match.</text>
  </aircraft>
  <aircraft id="yak-38" name="Yak-38 Forger" origin="rulebook" picture="yak-38" first-year="1976"
            last-year="1991" weight="4" unguided="500" weapons="r-60 kh-23 rockets rn-28"
            cannon="10" price="-2 -4 -6">
    <text>It rises straight off a cruiser’s deck on three engines, carrying very little.</text>
  </aircraft>

  <!-- Interceptors -->
  <aircraft id="yak-28p" name="Yak-28P Firebar" origin="sortie" picture="yak-28" first-year="1964"
            last-year="1988" weight="4" weapons="r-3s r-98" price="-3 -3 -5">
    <text>Patient, gunless and at home in the polar night.</text>
  </aircraft>
  <aircraft id="su-15" name="Su-15 Flagon" origin="sortie" picture="su-15" first-year="1967"
            last-year="1991" weight="4" weapons="r-60 r-98" cannon="10" price="-1 -2 -3">
    <text>The border’s watchdog, steered to the intruder by a voice on the ground.</text>
  </aircraft>
  <aircraft id="mig-25p" name="MiG-25P Foxbat-A" origin="rulebook" picture="mig-25"
            first-year="1970" last-year="1984" weight="6" weapons="r-40" price="-2 -2 -3">
    <text>
      Welded steel at nearly three times the speed of sound. It does not turn; it arrives.
    </text>
  </aircraft>
  <aircraft id="mig-25pd" name="MiG-25PD Foxbat-E" origin="rulebook" picture="mig-25"
            first-year="1979" last-year="1991" weight="7" weapons="r-40 r-60" price="1 2 3">
    <text>A new radar lets the Foxbat look down at last.</text>
  </aircraft>
  <aircraft id="mig-31" name="MiG-31 Foxhound" origin="rulebook" picture="mig-31" first-year="1981"
            last-year="1991" weight="8" weapons="r-33 r-40 r-60" cannon="10" price="2 4 7">
    <text>
      Four of them can watch a front of eight hundred kilometers, and each can fire at four targets.
    </text>
  </aircraft>

  <!-- Chinese aircraft -->
  <aircraft id="j-7" name="Chengdu J-7" origin="sortie" picture="mig-21" first-year="1967"
            last-year="1991" weight="3" unguided="250" weapons="pl-2 pl-5 pl-8 rockets" cannon="9"
            price="-1 -1 -2">
    <text>The early Fishbed, rebuilt from incomplete drawings and given a second gun.</text>
  </aircraft>
  <aircraft id="j-8" name="Shenyang J-8" origin="sortie" picture="su-15" first-year="1980"
            last-year="1991" weight="5" unguided="500" weapons="pl-2 pl-5 pl-8 rockets" cannon="9"
            price="-1 -1 -1">
    <text>A Fishbed stretched around two engines.</text>
  </aircraft>
  <aircraft id="q-5" name="Nanchang Q-5" origin="sortie" picture="jet" first-year="1970"
            last-year="1991" weight="5" unguided="500" weapons="pl-2 rockets kb-1" cannon="9"
            price="2 3 4">
    <text>A sharp-nosed attacker, grown from the MiG-19 and flown very low.</text>
  </aircraft>

  <!-- Support aircraft -->
  <aircraft id="yak-28pp" name="Yak-28PP Brewer-E" origin="rulebook" picture="yak-28"
            first-year="1970" last-year="1991" role="jammer" ecm="7" price="2 4 6">
    <text>Its bomb bay is full of transmitters. Stay close to it, and the radars see snow.</text>
  </aircraft>
  <aircraft id="tu-126" name="Tu-126 Moss" origin="rulebook" picture="tu-126" first-year="1965"
            last-year="1984" role="aew" price="1 3 6">
    <text>An airliner under a turning dish, loud enough to rattle the operators’ teeth.</text>
  </aircraft>
  <aircraft id="a-50" name="A-50 Mainstay" origin="rulebook" picture="a-50" first-year="1984"
            last-year="1991" role="aew" ecm="8" price="3 6 9">
    <text>It sees the whole battle, down to the aircraft that hide among the hills.</text>
  </aircraft>

  <!-- Ground control radars -->
  <aircraft id="p-35" name="P-35 Bar Lock" origin="sortie" picture="gci" first-year="1958"
            last-year="1991" role="gci">
    <text>Two dishes on a turning cabin, found on a mound beside every airfield.</text>
  </aircraft>
  <aircraft id="p-14" name="P-14 Tall King" origin="sortie" picture="gci" first-year="1959"
            last-year="1991" role="gci">
    <text>
      A wall of wire as wide as a barn, which sees farther than anything else on the ground.
    </text>
  </aircraft>
  <aircraft id="st-68" name="ST-68 Tin Shield" origin="sortie" picture="gci" first-year="1981"
            last-year="1991" role="gci">
    <text>It picks low fliers out of the clutter, and is on the road again within the hour.</text>
  </aircraft>
  <aircraft id="mr-600" name="MR-600 Top Sail" origin="sortie" picture="gci" first-year="1967"
            last-year="1991" role="gci">
    <text>A cruiser’s great radar, with a fighter control room under it.</text>
  </aircraft>
</pack>
