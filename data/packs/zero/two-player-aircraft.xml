<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Fighters -->
  <aircraft id="f4f" name="F4F Wildcat" origin="sortie" picture="f4f" service="allied"
            first-year="1941" last-year="1945" weight="1" weapons="130lb drop-tank" guns="9"
            robustness="1" maneuverability="-1">
    <text>A rugged carrier fighter whose pilots have learned to fight in pairs.</text>
  </aircraft>
  <aircraft id="p-39" name="P-39 Airacobra" origin="sortie" picture="p-39" service="allied"
            first-year="1942" last-year="1944" weight="1" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="-1">
    <text>Clumsy at height, but with a heavy cannon in its nose.</text>
  </aircraft>
  <aircraft id="p-38" name="P-38 Lightning" origin="sortie" picture="p-38" service="allied"
            first-year="1942" last-year="1945" weight="2" weapons="500lb 1000lb drop-tank" guns="7"
            robustness="1" maneuverability="-1" price="2 4 6">
    <text>A fast twin-engine fighter with all of its guns in the nose.</text>
  </aircraft>
  <aircraft id="f4u" name="F4U Corsair" origin="sortie" picture="f4u" service="allied"
            first-year="1943" last-year="1945" weight="1" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="1" price="2 4 6">
    <text>The bent-winged fighter of the Marines, faster than any Zero.</text>
  </aircraft>
  <aircraft id="f6f" name="F6F Hellcat" origin="sortie" picture="f6f" service="allied"
            first-year="1943" last-year="1945" weight="1" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="0" price="1 2 3">
    <text>The fleet’s new fighter: strong, forgiving and present in great numbers.</text>
  </aircraft>

  <!-- Bombers -->
  <aircraft id="sbd" name="SBD Dauntless" origin="sortie" picture="sbd" service="allied"
            first-year="1941" last-year="1944" weight="3" weapons="130lb 500lb 1000lb" guns="10"
            mount="gunner" robustness="0" maneuverability="0" traits="dive" price="1 2 3">
    <text>The Dauntless dive bomber, with twin guns in its back seat.</text>
  </aircraft>
  <aircraft id="tbf" name="TBF Avenger" origin="sortie" picture="tbf" service="allied"
            first-year="1942" last-year="1945" weight="3"
            weapons="130lb 500lb 1000lb 2000lb rockets mark-13" guns="9" mount="gunner"
            robustness="1" maneuverability="-2" traits="level" price="1 2 3">
    <text>The Avenger torpedo bomber, big and hard to bring down.</text>
  </aircraft>
  <aircraft id="b-25" name="B-25 Mitchell" origin="sortie" picture="b-25" service="allied"
            first-year="1942" last-year="1945" weight="4" weapons="500lb 1000lb 2000lb parafrags"
            guns="8" mount="turret" robustness="1" maneuverability="-3" traits="level large"
            price="3 6 9">
    <text>The Mitchell, a medium bomber that attacks at treetop height.</text>
  </aircraft>

  <!-- Weapons -->
  <weapon id="parafrags" name="Parafrag Bombs" origin="sortie" type="bomb" weight="1"
          numbers="9 11 13" altitudes="low" soft-bonus="4">
    <text>Small bombs on parachutes, sown from treetop height.</text>
  </weapon>
  <weapon id="rockets" name="5 in Rockets" origin="sortie" type="bomb" weight="1" numbers="7 10"
          range="1" altitudes="low" soft-bonus="2" supply="4">
    <text>Hard to aim, but fired from beyond the reach of light guns.</text>
  </weapon>
  <weapon id="1000lb" name="1,000 lb Bomb" origin="sortie" type="bomb" weight="2" numbers="4 7 11"
          altitudes="low" supply="4">
    <text>A heavy bomb that does harm even with a near miss.</text>
  </weapon>
  <weapon id="2000lb" name="2,000 lb Bomb" origin="sortie" type="bomb" weight="3" numbers="4 6 7 9"
          altitudes="low" supply="2">
    <text>The heaviest bomb in the magazine, made for runways, concrete and armored decks.</text>
  </weapon>
  <weapon id="mark-13" name="Mark 13 Torpedo" origin="sortie" type="torpedo" weight="3"
          numbers="- 4 6 9" range="1" altitudes="low">
    <text>Slow and temperamental, but deadly when it runs true.</text>
  </weapon>
</pack>
