<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <target id="maritime-patrol" name="Maritime Patrol" origin="sortie" number="54" picture="patrol"
          objective="bandits" objectives="1" objective-bandits="p-3" aircraft="2" vp="1" infra="1"
          traits="secondary">
    <text>It has been dropping sonar buoys over our submarines since dawn.</text>
    <rule title="Slow and steady">
      <effect kind="intercept" amount="1"/>
      <effect kind="mission-stress" amount="-1"/>
    </rule>
  </target>
  <target id="barrier-cap" name="Barrier CAP" origin="rulebook" number="55" picture="jet-fight"
          objective="bandits" objectives="2" objective-bandits="rc-135 e-3 p-3" aircraft="4" vp="4"
          loyalty="1" intel="1" ops="1">
    <text>
      A line of patrols has been drawn across the approaches, and something is testing it.
    </text>
    <bandits center="4"/>
  </target>
  <target id="high-altitude-intruder" name="High-Altitude Intruder" origin="sortie" number="56"
          picture="patrol" objective="bandits" objectives="1" objective-bandits="u-2" aircraft="3"
          vp="3" loyalty="1">
    <text>A lone contact is crossing the border, twenty kilometers up.</text>
    <bandits center="2"/>
    <penalty title="The photographs reach Washington">
      <effect kind="intel" amount="-1"/>
    </penalty>
  </target>
  <target id="mach-3-overflight" name="Mach 3 Overflight" origin="sortie" number="57" picture="jets"
          objective="bandits" objectives="1" objective-bandits="sr-71" aircraft="3" vp="4"
          loyalty="1" intel="1" traits="scramble">
    <text>
      There will be one moment at which it can be met, and the controllers have worked it out.
    </text>
    <bandits center="2"/>
    <rule title="Gone in minutes">
      <effect kind="turns" amount="-1"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
  </target>
  <target id="airborne-radar-orbit" name="Airborne Radar Orbit" origin="sortie" number="58"
          picture="patrol" objective="bandits" objectives="1" objective-bandits="e-3" aircraft="4"
          vp="3" intel="1" ops="1" traits="improvement">
    <text>From just outside our airspace it watches every take-off.</text>
    <bandits center="4"/>
    <improvement title="They know where we are">
      <effect kind="center-bandits" amount="1"/>
    </improvement>
  </target>
  <target id="bomber-probe" name="Bomber Probe" origin="sortie" number="59" picture="bombers"
          objective="bandits" objectives="2" objective-bandits="b-52 avro-vulcan b-1" aircraft="4"
          vp="3" loyalty="1" infra="1" ops="1">
    <text>Bombers fly straight at the coast, to see how long we take to answer.</text>
    <bandits center="3"/>
  </target>
  <target id="bomber-stream" name="Bomber Stream" origin="sortie" number="60"
          picture="bomber-stream" objective="bandits" objectives="4"
          objective-bandits="b-52 avro-vulcan b-1" aircraft="6" vp="6" loyalty="1" infra="1"
          ops="1">
    <text>The plot shows more tracks than any exercise has ever had.</text>
    <bandits approach="1" center="3"/>
    <rule title="Nobody knows if this is the day">
      <effect kind="mission-stress" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
    <penalty title="They got through">
      <effect kind="loyalty" amount="-1"/>
      <effect kind="vp" amount="-1"/>
    </penalty>
  </target>
  <target id="low-level-penetration" name="Low-Level Penetration" origin="sortie" number="61"
          picture="jets" objective="bandits" objectives="2" objective-bandits="f-111 tornado-ids"
          aircraft="4" vp="4" loyalty="1" infra="1" ops="1" traits="scramble">
    <text>The contacts come and go among the ground returns.</text>
    <bandits center="3"/>
    <rule title="Lost in the clutter">
      <effect kind="air-attack" amount="-1" if="high"/>
    </rule>
  </target>
  <target id="carrier-air-wing-exercise" name="Carrier Air Wing Exercise" origin="sortie"
          number="62" picture="supercarrier" objective="bandits" objectives="3"
          objective-bandits="a-6" aircraft="5" vp="5" loyalty="1" intel="1" infra="1" ops="1">
    <text>A whole deck load is rehearsing an attack on one of our bases.</text>
    <bandits approach="1" center="3"/>
  </target>
  <target id="border-violation" name="Border Violation" origin="sortie" number="63" picture="jets"
          objective="bandits" objectives="1" objective-bandits="f-4 f-5 f-104g f-16" aircraft="2"
          vp="2" loyalty="1" traits="scramble secondary">
    <text>A fighter is on the wrong side of the line, by mistake or on a dare.</text>
    <bandits center="3"/>
    <rule title="It will soon be back across">
      <effect kind="turns" amount="-1"/>
    </rule>
  </target>
  <target id="shadowing-the-fleet" name="Shadowing the Fleet" origin="sortie" number="64"
          picture="cruiser" objective="bandits" objectives="2" objective-bandits="p-3" aircraft="3"
          vp="2" infra="1" traits="secondary">
    <text>Patrol aircraft take turns to follow our ships, and the admiral is tired of it.</text>
    <bandits center="3"/>
    <reward title="The navy returns the favor">
      <effect kind="so" amount="2"/>
    </reward>
  </target>
  <target id="missile-test-observer" name="Missile Test Observer" origin="sortie" number="65"
          picture="missile-launcher" objective="bandits" objectives="1" objective-bandits="rc-135"
          aircraft="3" vp="3" loyalty="1" intel="1">
    <text>A test is due within the hour, and an uninvited guest is waiting for its telemetry.</text>
    <bandits center="4"/>
    <penalty title="The test is postponed">
      <effect kind="loyalty" amount="-1"/>
    </penalty>
  </target>
  <target id="escorted-reconnaissance" name="Escorted Reconnaissance" origin="sortie" number="66"
          picture="jet-fight" objective="bandits" objectives="1" objective-bandits="rc-135"
          aircraft="4" vp="4" intel="1" ops="1">
    <text>After the last incident, the listening aircraft has brought friends.</text>
    <bandits approach="1" center="2"/>
  </target>
  <target id="stand-off-jammer" name="Stand-Off Jammer" origin="sortie" number="67" picture="radio"
          objective="bandits" objectives="1" objective-bandits="f-111 tornado-ids" aircraft="3"
          vp="2" intel="1" traits="improvement secondary">
    <text>One sector of every radar screen has turned white.</text>
    <bandits center="3"/>
    <improvement title="The screens are white">
      <effect kind="air-attack" amount="-1"/>
    </improvement>
  </target>
  <target id="fighter-probe" name="Fighter Probe" origin="sortie" number="68" picture="jet-fight"
          objective="bandits" objectives="2" objective-bandits="f-4 f-5 f-104g f-16" aircraft="4"
          vp="3" intel="1" ops="1">
    <text>Fighters are racing at the border in pairs, and turning away at the last moment.</text>
    <bandits approach="1" center="1"/>
  </target>
  <target id="night-alert" name="Night Alert" origin="sortie" number="69" picture="generic"
          objective="bandits" objectives="1" objective-bandits="b-52 avro-vulcan b-1" aircraft="2"
          vp="2" infra="1" traits="scramble">
    <text>The siren goes at three in the morning, in sleet.</text>
    <bandits center="2"/>
    <rule title="Darkness and ice">
      <effect kind="intercept" amount="-1"/>
      <effect kind="mission-stress" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </rule>
  </target>
  <target id="submarine-hunt" name="Submarine Hunt" origin="sortie" number="70" picture="submarine"
          objective="bandits" objectives="2" objective-bandits="p-3" aircraft="4" vp="3" loyalty="1"
          infra="1">
    <text>A missile submarine is leaving port, and the hunters are gathering overhead.</text>
    <bandits approach="1" center="2"/>
    <penalty title="The boat is being trailed">
      <effect kind="infra" amount="-1"/>
    </penalty>
  </target>
  <target id="missile-carriers" name="Missile Carriers" origin="sortie" number="71"
          picture="bombers" objective="bandits" objectives="3"
          objective-bandits="b-52 avro-vulcan b-1" aircraft="5" vp="5" loyalty="1" infra="1"
          ops="1">
    <text>They must be met before they reach the line from which they could launch.</text>
    <bandits center="4"/>
    <rule title="The launch line is near">
      <effect kind="turns" amount="-1"/>
    </rule>
  </target>
  <target id="photo-run" name="Photo Run" origin="sortie" number="72" picture="harbor"
          objective="bandits" objectives="2" objective-bandits="f-4 f-5 f-104g f-16" aircraft="3"
          vp="2" intel="1" traits="secondary">
    <text>Two fast jets want pictures of what is on the slipway.</text>
    <bandits center="2"/>
    <reward title="Their maps stay out of date">
      <effect kind="center-bandits" amount="-1"/>
    </reward>
  </target>
  <target id="air-defense-exercise" name="Air Defense Exercise" origin="sortie" number="73"
          picture="radar" objective="bandits" objectives="3" objective-bandits="f-111 tornado-ids"
          aircraft="5" vp="4" intel="1" infra="1">
    <text>The other side’s autumn maneuvers have drifted our way.</text>
    <bandits approach="1" center="2"/>
    <rule title="They keep coming">
      <effect kind="turn-bandits" amount="1"/>
      <effect kind="turns" amount="1"/>
    </rule>
  </target>
  <target id="ministers-inspection" name="Minister’s Inspection" origin="sortie" number="74"
          picture="headquarters" objective="bandits" objectives="1"
          objective-bandits="f-4 f-5 f-104g f-16" aircraft="3" vp="3" loyalty="2">
    <text>
      Of all the days for an intruder, it is the one on which Moscow is in the control room.
    </text>
    <bandits approach="1" center="3"/>
    <penalty title="Heads will roll">
      <effect kind="loyalty" amount="-2"/>
    </penalty>
  </target>
  <target id="sampling-flight" name="Sampling Flight" origin="sortie" number="75" picture="patrol"
          objective="bandits" objectives="1" objective-bandits="u-2" aircraft="2" vp="2" intel="1"
          traits="secondary">
    <text>It is collecting dust from the air downwind of our test range.</text>
    <rule title="It holds its course">
      <effect kind="turns" amount="1"/>
    </rule>
  </target>
  <target id="standing-patrol" name="Standing Patrol" origin="sortie" number="76"
          picture="jet-fight" objective="bandits" objectives="2"
          objective-bandits="f-4 f-5 f-104g f-16" aircraft="4" vp="3" loyalty="1" infra="1"
          traits="improvement">
    <text>Their fighters now keep a station off our coast, day and night.</text>
    <bandits center="4"/>
    <improvement title="No rest for the alert crews">
      <effect kind="mission-stress" amount="1"/>
    </improvement>
  </target>
  <target id="ferret-flight" name="Ferret Flight" origin="sortie" number="77" picture="patrol"
          objective="bandits" objectives="1" objective-bandits="rc-135" aircraft="2" vp="2"
          intel="1" traits="secondary">
    <text>
      A listening aircraft is running along the coast, recording every radar that answers.
    </text>
    <bandits center="2"/>
  </target>
</pack>
