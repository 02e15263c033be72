<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <weapon id="130lb" name="130 lb Bomb Cluster" origin="sortie" type="bomb" weight="1"
          numbers="8 12" altitudes="low" soft-bonus="3">
    <text>A rack of small fragmentation bombs, deadly to gun crews and anything in the open.</text>
  </weapon>
  <weapon id="500lb" name="500 lb Bomb" origin="rulebook" type="bomb" weight="1" numbers="7 10"
          altitudes="low">
    <text>The general-purpose bomb, useful against ships and shore targets alike.</text>
  </weapon>
  <weapon id="1100lb" name="1,100 lb Bomb" origin="sortie" type="bomb" weight="2" numbers="4 7 10"
          altitudes="low" supply="4">
    <text>A heavy bomb that does harm even with a near miss.</text>
  </weapon>
  <weapon id="1760lb" name="1,760 lb Bomb" origin="sortie" type="bomb" weight="3" numbers="4 6 7 9"
          altitudes="low" supply="3">
    <text>The heaviest bomb in the magazine, made for runways, concrete and armored decks.</text>
  </weapon>
  <weapon id="torpedo" name="Torpedo" origin="rulebook" type="torpedo" weight="3" numbers="- 4 6 8"
          range="1" altitudes="low">
    <text>Dropped at wave height, from beyond the reach of a ship’s light guns.</text>
  </weapon>
  <weapon id="drop-tank" name="Drop Tank" origin="rulebook" type="tank" weight="1">
    <text>Extra fuel that eases a long flight, and is dead weight in a dogfight.</text>
  </weapon>
  <weapon id="ohka" name="Ohka" origin="rulebook" type="manned" weight="4" numbers="- - 7 8"
          min-range="1" range="1" altitudes="high" price="4">
    <text>A rocket-driven flying bomb, steered by a pilot who does not come back.</text>
  </weapon>
</pack>
