<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Navy fighters -->
  <aircraft id="a5m" name="A5M Claude" origin="rulebook" picture="a5m" service="navy"
            first-year="1937" last-year="1942" weight="1" weapons="130lb drop-tank" guns="10"
            robustness="-1" maneuverability="3" price="-1 -2 -3">
    <text>
      The Navy’s first monoplane fighter: wonderfully nimble, with fixed wheels and two light guns.
    </text>
  </aircraft>
  <aircraft id="a6m2" name="A6M2 Zero" origin="rulebook" picture="a6m2" service="navy"
            first-year="1940" last-year="1944" weight="1" weapons="130lb drop-tank" guns="8"
            robustness="-1" maneuverability="2">
    <text>Agile, far-ranging and armed with cannon, at the price of having no armor at all.</text>
  </aircraft>
  <aircraft id="a6m5" name="A6M5 Zeke" origin="rulebook" picture="a6m5" service="navy"
            first-year="1943" last-year="1945" weight="1" weapons="130lb 500lb drop-tank" guns="8"
            robustness="0" maneuverability="1">
    <text>
      A sturdier Zero that dives faster and can carry a real bomb, but turns a little wider.
    </text>
  </aircraft>
  <aircraft id="j2m" name="J2M Jack" origin="rulebook" picture="j2m" service="navy"
            first-year="1944" last-year="1945" weight="1" weapons="130lb drop-tank" guns="7"
            robustness="0" maneuverability="-1" price="1 2 3">
    <text>A stubby interceptor that gives up turning for climb and four cannon.</text>
  </aircraft>
  <aircraft id="n1kj" name="N1KJ George" origin="rulebook" picture="n1kj" service="navy"
            first-year="1944" last-year="1945" weight="2" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="0" price="3 6 9">
    <text>A floatplane reborn as a tough land fighter, and a match for the Hellcat.</text>
  </aircraft>

  <!-- Navy bombers -->
  <aircraft id="d3a" name="D3A Val" origin="rulebook" picture="d3a" service="navy" first-year="1940"
            last-year="1945" weight="2" weapons="130lb 500lb" guns="10" mount="gunner"
            robustness="0" maneuverability="1" traits="dive">
    <text>An accurate dive bomber, agile enough to dodge a fighter once its bombs are gone.</text>
  </aircraft>
  <aircraft id="b5n" name="B5N Kate" origin="rulebook" picture="b5n" service="navy"
            first-year="1938" last-year="1944" weight="3"
            weapons="130lb 500lb 1100lb 1760lb torpedo" guns="10" mount="gunner" robustness="0"
            maneuverability="-1" traits="level">
    <text>The carriers’ heavy hitter, with a torpedo at wave height or bombs from high above.</text>
  </aircraft>
  <aircraft id="b6n" name="B6N Jill" origin="rulebook" picture="b6n" service="navy"
            first-year="1944" last-year="1945" weight="3"
            weapons="130lb 500lb 1100lb 1760lb torpedo" guns="9" mount="gunner" robustness="1"
            maneuverability="0" traits="level" price="1 2 3">
    <text>The Kate’s faster successor, with a second gun to guard its belly.</text>
  </aircraft>
  <aircraft id="g3m" name="G3M Nell" origin="rulebook" picture="g3m" service="navy"
            first-year="1937" last-year="1943" weight="3"
            weapons="130lb 500lb 1100lb 1760lb torpedo" guns="11" mount="turret" robustness="-1"
            maneuverability="-2" traits="level large" price="-1 -2 -3">
    <text>An aging twin-engine bomber of great range, slow and easy to set alight.</text>
  </aircraft>
  <aircraft id="g4m" name="G4M Betty" origin="rulebook" picture="g4m" service="navy"
            first-year="1941" last-year="1945" weight="4"
            weapons="130lb 500lb 1100lb 1760lb torpedo ohka" guns="9" mount="turret" robustness="-1"
            maneuverability="-2" traits="level large">
    <text>A long-range bomber with a cannon in its tail and unprotected fuel in its wings.</text>
  </aircraft>
  <aircraft id="h8k" name="H8K Emily" origin="rulebook" picture="h8k" service="navy"
            first-year="1942" last-year="1945" weight="4"
            weapons="130lb 500lb 1100lb 1760lb torpedo" guns="8" mount="turret" robustness="1"
            maneuverability="-3" traits="level large" price="4 8 12">
    <text>A huge, armored flying boat that bristles with cannon.</text>
  </aircraft>

  <!-- Army fighters -->
  <aircraft id="ki-27" name="Ki-27 Nate" origin="rulebook" picture="ki-27" service="army"
            first-year="1937" last-year="1942" weight="1" weapons="130lb drop-tank" guns="10"
            robustness="-2" maneuverability="3" price="-1 -2 -3">
    <text>A featherweight that can outturn anything, and can neither deal nor take much harm.</text>
  </aircraft>
  <aircraft id="ki-43" name="Ki-43 Oscar" origin="rulebook" picture="ki-43" service="army"
            first-year="1941" last-year="1945" weight="1" weapons="130lb 500lb drop-tank" guns="9"
            robustness="-1" maneuverability="3">
    <text>The Army’s workhorse, even nimbler than the Zero but with only two machine guns.</text>
  </aircraft>
  <aircraft id="ki-44" name="Ki-44 Tojo" origin="rulebook" picture="ki-44" service="army"
            first-year="1942" last-year="1945" weight="1" weapons="130lb drop-tank" guns="7"
            robustness="0" maneuverability="-1">
    <text>
      A fast-climbing interceptor, better at hunting bombers than at turning with fighters.
    </text>
  </aircraft>
  <aircraft id="ki-61" name="Ki-61 Tony" origin="rulebook" picture="ki-61" service="army"
            first-year="1943" last-year="1945" weight="2" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="0" price="1 2 3">
    <text>
      A sleek, armored fighter with a liquid-cooled engine, which can dive with the Americans.
    </text>
  </aircraft>
  <aircraft id="ki-84" name="Ki-84 Frank" origin="rulebook" picture="ki-84" service="army"
            first-year="1944" last-year="1945" weight="2" weapons="130lb 500lb drop-tank" guns="7"
            robustness="1" maneuverability="2" price="3 6 9">
    <text>Fast, tough and well armed: the best Army fighter, when its engine runs.</text>
  </aircraft>

  <!-- Army bombers -->
  <aircraft id="ki-51" name="Ki-51 Sonia" origin="rulebook" picture="ki-51" service="army"
            first-year="1939" last-year="1945" weight="2" weapons="130lb 500lb" guns="10"
            mount="gunner" robustness="1" maneuverability="1" traits="dive" price="-1 -2 -3">
    <text>A small, armored attack plane that can work from the roughest airstrip.</text>
  </aircraft>
  <aircraft id="ki-48" name="Ki-48 Lily" origin="rulebook" picture="ki-48" service="army"
            first-year="1940" last-year="1944" weight="3" weapons="130lb 500lb 1100lb" guns="10"
            mount="gunner" robustness="0" maneuverability="-1" traits="level large">
    <text>A light twin-engine bomber, pleasant to fly and too weakly armed to go alone.</text>
  </aircraft>
</pack>
