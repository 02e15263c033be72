<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <maneuver id="tight-turn" name="Tight Turn" origin="rulebook"
            results="no-effect no-effect gain-1 gain-1" basic="true">
    <text>Slow to gain ground, but it never loses any.</text>
  </maneuver>
  <maneuver id="in-my-sights" name="In My Sights" origin="rulebook"
            results="spoil-1 aim-1 aim-2 aim-4" offensive="true">
    <text>Hold steady and aim: best when you already have the position that you want.</text>
  </maneuver>
  <maneuver id="out-of-the-sun" name="Out of the Sun" origin="rulebook"
            results="lose-1 no-effect gain-2 gain-2" offensive="true">
    <text>Climb and pounce, to turn an even fight into a chase.</text>
  </maneuver>
  <maneuver id="scissors" name="Scissors" origin="sortie"
            results="lose-1 no-effect reverse reverse">
    <text>Force an overshoot: it turns the tables when you are Disadvantaged.</text>
  </maneuver>
  <maneuver id="split-s" name="Split-S" origin="sortie" results="lose-1 no-effect escape escape">
    <text>Roll over and dive away: the surest way to shake an enemy off your tail.</text>
  </maneuver>
  <maneuver id="barrel-roll" name="Barrel Roll" origin="sortie"
            results="lose-2 lose-1 gain-1 gain-4">
    <text>An expert’s gamble, which can go from Tailed to Tailing in one move.</text>
  </maneuver>

  <charts id="standard" name="Standard Charts" origin="rulebook" maneuver-bands="3 6 9"
          advantaged-bonus="1" tailing-bonus="3" kamikaze-number="9" rescue-under-fire="6"
          rescue="9">
    <skill so="1 2 3"/>
    <crew so="2 4 6"/>
    <sake so="3 6 9"/>
    <recon-priority so="1 2 3"/>
    <rest so="5 8 11"/>
    <option rule="one-less-one-more" so="3 6 9"/>
    <option rule="random-squadron" so="-6 -12 -18"/>
    <option rule="high-stress" so="3 6 9"/>
    <option rule="critical-hit" so="1 2 3"/>
    <option rule="damaged-targets" so="3 6 9"/>
    <option rule="pulling-rank" so="2 4 6"/>
    <option rule="flying-out" so="-2 -4 -6"/>

    <!-- By the rank that is left, from Newbie to Veteran -->
    <promotion so="2 4 6"/>
    <promotion so="3 6 9"/>
    <promotion so="4 8 12"/>
    <promotion so="5 10 15"/>
    <promotion so="6 12 18"/>
    <trainee-promotion so="1 2 3"/>
    <trainee-bonus so="3 6 9"/>

    <!-- Pilots of each rank, from Newbie up -->
    <squadron year="1941" length="short" mix="1 2 3 1 1"/>
    <squadron year="1941" length="medium" mix="1 2 4 1 2"/>
    <squadron year="1941" length="long" mix="1 2 5 2 2"/>
    <squadron year="1943" length="short" mix="1 2 4 1 0"/>
    <squadron year="1943" length="medium" mix="1 2 5 1 1"/>
    <squadron year="1943" length="long" mix="1 2 6 2 1"/>
    <squadron year="1944" length="short" mix="1 3 3 1 0"/>
    <squadron year="1944" length="medium" mix="1 3 4 1 1"/>
    <squadron year="1944" length="long" mix="1 3 5 2 1"/>

    <!-- The maneuver that a bandit tries, by his own position. These columns are Sortie’s. -->
    <bandit-tailing>
      <row maneuver="tight-turn"/>
      <row from="3" maneuver="in-my-sights"/>
    </bandit-tailing>
    <bandit-even>
      <row maneuver="tight-turn"/>
      <row from="4" maneuver="in-my-sights"/>
      <row from="8" maneuver="out-of-the-sun"/>
    </bandit-even>
    <bandit-disadvantaged>
      <row maneuver="tight-turn"/>
      <row from="5" maneuver="scissors"/>
      <row from="10" maneuver="barrel-roll"/>
    </bandit-disadvantaged>
    <bandit-tailed>
      <row maneuver="tight-turn"/>
      <row from="4" maneuver="split-s"/>
      <row from="10" maneuver="barrel-roll"/>
    </bandit-tailed>

    <maintenance-check>
      <row outcome="minor-damage"/>
      <row from="2" outcome="maintenance"/>
      <row from="3" outcome="no-effect"/>
    </maintenance-check>
    <minor-damage-check>
      <row outcome="damaged"/>
      <row from="2" outcome="minor-damage"/>
      <row from="3" outcome="maintenance"/>
      <row from="5" outcome="no-effect"/>
    </minor-damage-check>
    <damaged-check>
      <row outcome="destroyed"/>
      <row from="2" outcome="minor-damage"/>
      <row from="4" outcome="maintenance"/>
      <row from="5" outcome="no-effect"/>
    </damaged-check>
    <push>
      <row outcome="mistake"/>
      <row from="2" outcome="fatigue"/>
      <row from="5" outcome="shift-and-fatigue"/>
      <row from="9" outcome="shift"/>
    </push>

    <!-- What two players can buy for one mission. The prices and limits are Sortie’s. -->
    <ploy kind="extra-aircraft" price="3" limit="1"/>
    <ploy kind="extra-site" price="1" limit="2"/>
    <ploy kind="extra-bandit" price="1" limit="2"/>
    <ploy kind="remove-site" price="2" limit="2"/>
    <ploy kind="remove-bandit" price="3" limit="2"/>
    <ploy kind="weak-spot" price="2" limit="2"/>
    <ploy kind="control" price="1" limit="4"/>
    <ploy kind="shorten" price="4" limit="1"/>
    <ploy kind="harass" price="1" limit="3"/>
  </charts>
</pack>
