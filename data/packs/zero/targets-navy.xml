<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <target id="battleship-row" name="Battleship Row" origin="sortie" number="55" picture="battleship"
          hits="13" aircraft="8" vp="8" recon="1" intel="2" traits="naval" mark="spirit-and-pilot"
          overkill-hits="16">
    <text>Seven battleships lie at their moorings, most of them in pairs.</text>
    <sites approach="1" center="4"/>
    <bandits center="2"/>
    <rule title="They cannot move">
      <effect kind="ground-attack" amount="1" if="torpedoes"/>
    </rule>
    <overkill title="Her magazines explode">
      <effect kind="vp" amount="2"/>
    </overkill>
  </target>
  <target id="dry-dock" name="Dry Dock" origin="sortie" number="56" picture="harbor" hits="8"
          aircraft="5" vp="5" intel="1" mark="spirit">
    <text>Whatever is only damaged today will be mended here.</text>
    <sites approach="1" center="3"/>
    <bandits center="2"/>
    <rule title="A narrow mark">
      <effect kind="ground-attack" amount="-1" if="high"/>
    </rule>
    <reward title="The workshops burn too">
      <effect kind="target-hits" amount="-1" if="naval"/>
    </reward>
  </target>
  <target id="tank-farm" name="Tank Farm" origin="sortie" number="57" picture="fuel" hits="10"
          aircraft="5" vp="5" recon="1" intel="1" traits="soft">
    <text>The oil of a whole fleet stands in rows of white tanks.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <reward title="Smoke hides everything">
      <effect kind="site-attack" amount="-1"/>
      <effect kind="ground-attack" amount="-1" if="high"/>
    </reward>
  </target>
  <target id="carrier-in-a-squall" name="Carrier in a Squall" origin="sortie" number="58"
          picture="carrier" hits="10" aircraft="7" vp="8" recon="1" intel="1" traits="naval"
          mark="spirit-and-pilot">
    <text>She is running for a wall of rain, and will soon be out of sight.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <rule title="Weaving at full speed">
      <effect kind="ground-attack" amount="-1" if="torpedoes"/>
      <effect kind="ground-attack" amount="1" if="diving"/>
    </rule>
    <penalty title="Her air group strikes back">
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="false-sighting" name="False Sighting" origin="sortie" number="59" picture="tanker"
          hits="7" aircraft="4" vp="2" recon="2" traits="naval scramble">
    <text>The carrier that our scout reported is only an oiler with one escort.</text>
    <sites center="3"/>
    <bandits center="1"/>
    <penalty title="Our scouts are driven off">
      <effect kind="recon" amount="-1"/>
    </penalty>
  </target>
  <target id="cactus-air-force" name="Cactus Air Force" origin="sortie" number="60"
          picture="airfield" hits="9" aircraft="7" vp="6" recon="1" intel="1" traits="improvement"
          mark="spirit-or-pilot">
    <text>While this muddy runway is open, no ship of ours is safe by day.</text>
    <sites approach="1" center="2"/>
    <bandits center="4"/>
    <improvement title="Fighters close at hand">
      <effect kind="center-bandits" amount="1"/>
      <effect kind="bandit-maneuver" amount="1"/>
    </improvement>
  </target>
  <target id="tokyo-express" name="Tokyo Express" origin="sortie" number="61" picture="bombers"
          objective="bombers" objectives="3" bomber="sbd" aircraft="4" vp="4" intel="1">
    <text>Dive bombers have found the destroyers that carry our army’s rice.</text>
    <bandits center="3"/>
    <reward title="Headquarters is grateful">
      <effect kind="so" amount="2"/>
    </reward>
    <penalty title="The stores burn">
      <effect kind="vp" amount="-1"/>
    </penalty>
  </target>
  <target id="battle-line" name="Battle Line" origin="sortie" number="62" picture="battleship"
          hits="10" aircraft="6" vp="7" intel="2" traits="naval improvement"
          mark="spirit-and-pilot">
    <text>Fast battleships stand between us and the carriers, to draw our attack.</text>
    <sites approach="2" center="3"/>
    <bandits center="2"/>
    <improvement title="A forest of guns">
      <effect kind="site-attack" amount="1" if="naval"/>
    </improvement>
  </target>
  <target id="landing-under-fire" name="Landing Under Fire" origin="sortie" number="63"
          picture="dogfight" objective="bandits" objectives="4" aircraft="4" vp="5" recon="1"
          mark="spirit">
    <text>Hellcats circle the field where our aircraft must come down to refuel.</text>
    <bandits center="3"/>
    <reward title="Headquarters is grateful">
      <effect kind="reinforcements" amount="1"/>
      <effect kind="so" amount="1"/>
    </reward>
    <penalty title="Strafed on the ground">
      <effect kind="maintenance" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="picket-station" name="Picket Station" origin="sortie" number="64" picture="destroyer"
          hits="6" aircraft="5" vp="4" intel="2" traits="naval improvement">
    <text>Two destroyers and their gunboats guide fighters onto every raid.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <improvement title="They see us coming">
      <effect kind="center-bandits" amount="1" if="naval"/>
      <effect kind="bandit-attack" amount="1" if="naval"/>
    </improvement>
  </target>
  <target id="armored-carrier" name="Armored Carrier" origin="sortie" number="65" picture="carrier"
          hits="9" aircraft="7" vp="8" recon="1" intel="1" traits="naval" mark="spirit-and-pilot">
    <text>Bombs only dent the steel flight deck of this British carrier.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <rule title="Armored decks">
      <effect kind="ground-attack" amount="-2" if="bombs at-target"/>
    </rule>
  </target>
  <target id="repair-anchorage" name="Repair Anchorage" origin="sortie" number="66"
          picture="transport" hits="8" aircraft="5" vp="5" recon="1" traits="naval">
    <text>Burned and broken ships crowd around the tenders in a sheltered roadstead.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <rule title="They cannot move">
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </rule>
    <reward title="Their screen is stretched thin">
      <effect kind="center-sites" amount="-1" if="naval"/>
    </reward>
  </target>
</pack>
