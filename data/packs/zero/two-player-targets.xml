<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Table 1B of the rulebook -->
  <target id="allied-recon-force" name="Recon Force" origin="rulebook" side="allies" number="1"
          picture="troops" hits="5" aircraft="4" vp="3" intel="1" traits="soft secondary">
    <text>A strong patrol is feeling for the end of our line.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
  </target>
  <target id="allied-enemy-troops" name="Enemy Troops" origin="rulebook" side="allies" number="2"
          picture="troops" hits="9" aircraft="5" vp="5" recon="1" traits="soft">
    <text>A regiment is on the march along a jungle trail.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="allied-assault-troops" name="Assault Troops" origin="rulebook" side="allies"
          number="3" picture="tanks" hits="11" aircraft="6" vp="6" intel="1" traits="soft"
          mark="spirit">
    <text>Troops and tanks are massing under the palms for the next push.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="allied-close-air-support" name="Close Air Support" origin="rulebook" side="allies"
          number="4" picture="troops" hits="9" aircraft="5" vp="5" intel="1" traits="soft"
          mark="spirit">
    <text>Our infantry is pinned down and has marked the enemy line with smoke.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="allied-close-air-support-guns" name="Close Air Support" origin="rulebook"
          side="allies" number="5" picture="battery" objective="sites" objectives="4" aircraft="4"
          vp="3" intel="1">
    <text>Long guns are shelling our positions around the clock.</text>
    <sites approach="1" center="1"/>
    <bandits center="2"/>
  </target>
  <target id="allied-landing-support" name="Landing Support" origin="rulebook" side="allies"
          number="6" picture="bunker" hits="9" aircraft="6" vp="6" recon="1" mark="spirit">
    <text>The Marines are in the boats, and the pillboxes are still firing.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="allied-landing-support-major" name="Landing Support" origin="rulebook" side="allies"
          number="7" picture="bunker" hits="13" aircraft="8" vp="9" recon="1" intel="1"
          mark="spirit-and-pilot" xp="1">
    <text>The landing cannot go ahead until the strongpoints above the beach are gone.</text>
    <sites approach="1" center="3"/>
    <bandits center="4"/>
  </target>
  <target id="allied-outpost" name="Outpost" origin="rulebook" side="allies" number="8"
          picture="radio" hits="6" aircraft="4" vp="4" recon="1" traits="secondary">
    <text>Someone on that ridge counts our aircraft each time they pass.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
  </target>
  <target id="allied-command-post" name="Command Post" origin="rulebook" side="allies" number="9"
          picture="headquarters" hits="9" aircraft="5" vp="6" recon="1" intel="1">
    <text>The enemy’s staff works in a dugout roofed with logs and sand.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <duel-reward>
      <effect kind="bandits-north"/>
    </duel-reward>
  </target>
  <target id="allied-headquarters" name="Headquarters" origin="rulebook" side="allies" number="10"
          picture="headquarters" hits="10" aircraft="6" vp="7" intel="2" mark="spirit-or-pilot">
    <text>Every order and warning passes through these masts and cable huts.</text>
    <sites approach="1" center="3"/>
    <bandits center="3"/>
    <duel-reward>
      <effect kind="bandits" amount="-1"/>
    </duel-reward>
  </target>
  <target id="allied-tunnels" name="Tunnels" origin="rulebook" side="allies" number="11"
          picture="bunker" hits="8" aircraft="6" vp="6" intel="1">
    <text>Stores and barracks have been dug deep into the hillside.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <rule title="A narrow mark">
      <effect kind="ground-attack" amount="-1" if="at-target"/>
    </rule>
  </target>
  <target id="allied-tunnels-guns" name="Tunnels" origin="rulebook" side="allies" number="12"
          picture="bunker" hits="9" aircraft="6" vp="6" recon="1">
    <text>Guns roll out of the caves, fire and roll back in.</text>
    <sites approach="1" center="3"/>
    <bandits center="2"/>
    <rule title="A narrow mark">
      <effect kind="ground-attack" amount="-1" if="high"/>
    </rule>
  </target>
  <target id="allied-carrier-defense-high" name="Carrier Defense" origin="rulebook" side="allies"
          number="13" picture="bombers" objective="bombers" objectives="4" bomber="d3a" aircraft="4"
          vp="5" intel="1" traits="scramble" mark="spirit" stress="1">
    <text>Dive bombers are gathering high above our carriers.</text>
    <bandits approach="1" center="1"/>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="so" amount="-1"/>
    </duel-penalty>
  </target>
  <target id="allied-carrier-defense-low" name="Carrier Defense" origin="rulebook" side="allies"
          number="14" picture="bombers" objective="bombers" objectives="6" aircraft="5" vp="7"
          recon="1" bomber="b5n" traits="scramble" mark="spirit-or-pilot" stress="1">
    <text>Torpedo bombers are boring in at wave height, with fighters above them.</text>
    <bandits approach="1" center="2"/>
    <duel-reward>
      <effect kind="vp" amount="-2" opponent="true"/>
    </duel-reward>
    <duel-penalty>
      <effect kind="aircraft-limit" amount="1" opponent="true"/>
    </duel-penalty>
  </target>
  <target id="allied-fortress" name="Fortress" origin="rulebook" side="allies" number="15"
          picture="bunker" hits="10" aircraft="6" vp="6" recon="1" intel="1" mark="spirit">
    <text>Concrete, coral and coconut logs shelter a whole garrison.</text>
    <sites approach="1" center="3"/>
    <bandits center="2"/>
  </target>
  <target id="allied-super-battleship" name="Super Battleship" origin="rulebook" side="allies"
          number="16" picture="battleship" hits="13" aircraft="8" vp="8" intel="2" traits="naval"
          mark="spirit-and-pilot" xp="1">
    <text>The largest warship afloat steams at the heart of the enemy’s fleet.</text>
    <sites approach="1" center="4"/>
    <bandits center="3"/>
    <rule title="Armored decks">
      <effect kind="ground-attack" amount="-2" if="guns"/>
      <effect kind="ground-attack" amount="1" if="torpedoes"/>
    </rule>
  </target>
  <target id="allied-airstrip" name="Airstrip" origin="rulebook" side="allies" number="17"
          picture="airfield" hits="5" aircraft="4" vp="3" recon="1" traits="improvement">
    <text>A strip of crushed coral puts enemy fighters within minutes of every target.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <improvement title="Fighters close at hand">
      <effect kind="center-bandits" amount="1"/>
    </improvement>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
  </target>
  <target id="allied-airstrip-hidden" name="Airstrip" origin="rulebook" side="allies" number="18"
          picture="airfield" hits="7" aircraft="4" vp="4" recon="1" intel="1">
    <text>A new runway is taking shape among the palms.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <duel-reward>
      <effect kind="vp" amount="-1" opponent="true"/>
    </duel-reward>
  </target>
  <target id="allied-airfield" name="Airfield" origin="rulebook" side="allies" number="19"
          picture="airfield" hits="9" aircraft="6" vp="6" recon="1" intel="1" mark="spirit">
    <text>Aircraft stand wingtip to wingtip, waiting for fuel.</text>
    <sites approach="1" center="2"/>
    <bandits center="4"/>
    <duel-reward>
      <effect kind="vp" amount="-2" opponent="true"/>
    </duel-reward>
  </target>
  <target id="allied-major-airfield" name="Major Airfield" origin="rulebook" side="allies"
          number="20" picture="airfield" hits="11" aircraft="7" vp="8" recon="1" intel="2"
          mark="spirit-or-pilot">
    <text>Three runways and rows of revetments make this the heart of the enemy’s air power.</text>
    <sites approach="1" center="3"/>
    <bandits center="4"/>
  </target>

  <!-- Air and naval targets -->
  <target id="allied-betty-raid" name="Airfield Defense" origin="sortie" side="allies" number="21"
          picture="bombers" objective="bombers" objectives="4" bomber="g4m" aircraft="5" vp="5"
          intel="1" traits="scramble" mark="spirit" stress="1">
    <text>A box of heavy bombers has begun its run on our runway.</text>
    <bandits center="4"/>
    <penalty title="The stores burn">
      <effect kind="so" amount="-1"/>
    </penalty>
  </target>
  <target id="allied-snooper" name="Snooper" origin="sortie" side="allies" number="22"
          picture="bombers" objective="bombers" objectives="1" bomber="h8k" aircraft="2" vp="2"
          intel="1" traits="secondary" stress="0">
    <text>A flying boat is slipping in and out of the clouds, reporting all that we do.</text>
    <bandits center="2"/>
  </target>
  <target id="allied-tokyo-express" name="Tokyo Express" origin="sortie" side="allies" number="23"
          picture="destroyer" hits="7" aircraft="5" vp="5" recon="1" traits="naval">
    <text>Destroyers loaded with troops are racing to arrive after dark.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
    <rule title="Weaving at full speed">
      <effect kind="ground-attack" amount="-1" if="high"/>
    </rule>
    <penalty title="The beachhead grows">
      <effect kind="center-sites" amount="1"/>
    </penalty>
  </target>
  <target id="allied-barges" name="Barges" origin="sortie" side="allies" number="24"
          picture="landing-craft" hits="5" aircraft="3" vp="2" recon="1"
          traits="naval soft secondary">
    <text>Supply barges hide under the branches until nightfall.</text>
    <sites center="2"/>
    <bandits center="1"/>
    <rule title="Small and quick">
      <effect kind="ground-attack" amount="-3" if="torpedoes"/>
      <effect kind="ground-attack" amount="1" if="guns"/>
    </rule>
  </target>
</pack>
