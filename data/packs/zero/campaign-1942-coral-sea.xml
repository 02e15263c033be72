<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="coral-sea-1942" name="Coral Sea" origin="sortie" year="1942" service="navy"
            difficulty="standard" aircraft="a6m2 a5m d3a b5n g3m g4m"
            weapons="130lb 500lb 1100lb 1760lb torpedo drop-tank" fighters="f4f p-39"
            bombers="sbd pby b-25 b-26 b-17" crews="3" reinforcement-rank="green"
            bonus-rank="average">
    <summary>
      Hunt for carriers among rain squalls, where the clouds hide you and good scouting decides all.
    </summary>
    <text>
      In May 1942 Japan sent an invasion fleet toward Port Moresby, covered by Shokaku and Zuikaku.
      For days the two sides searched for each other and struck at the wrong ships, in the first sea
      battle in which neither fleet sighted the other. Japan lost the light carrier Shoho, and the
      Americans lost Lexington. The invasion turned back, and neither of the big Japanese carriers
      was fit to sail for Midway.
    </text>

    <duration length="short" days="3" so="10" thresholds="17 13 9 4" reinforcements="2"/>
    <duration length="medium" days="5" so="16" thresholds="33 27 18 9" reinforcements="3"/>
    <duration length="long" days="7" so="23" thresholds="50 41 27 14" reinforcements="4"/>

    <rule title="Hide and seek in the clouds">
      <effect kind="site-attack" amount="-2" if="high"/>
      <effect kind="bandit-attack" amount="-1" if="high"/>
      <effect kind="ground-attack" amount="-1" if="high"/>
      <effect kind="site-attack" amount="1" if="low"/>
      <effect kind="bandit-attack" amount="2" if="low"/>
    </rule>

    <recon draws="1" title="Fuel is spent on searching">
      <effect kind="turns" amount="-1"/>
    </recon>
    <recon draws="2" title="Fuel is spent on searching">
      <effect kind="turns" amount="-1"/>
    </recon>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="3" title="We see them first">
      <effect kind="center-bandits" amount="-1"/>
    </recon>
    <recon draws="4" title="We see them first">
      <effect kind="center-bandits" amount="-1"/>
      <effect kind="turns" amount="1"/>
    </recon>
    <intel title="They have read our plans">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="No change"/>
    <intel title="No change"/>
    <intel title="Their guns are mapped">
      <effect kind="sites" amount="-1"/>
    </intel>
    <intel title="Their patrols are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </intel>

    <base name="Carrier Striking Force" latitude="-11.6" longitude="156.0"/>
    <landmark name="New Guinea" latitude="-8.6" longitude="147.9"/>
    <landmark name="Louisiade Archipelago" latitude="-11.3" longitude="153.4"/>
    <landmark name="Guadalcanal" latitude="-9.65" longitude="160.15"/>
    <landmark name="New Georgia" latitude="-8.2" longitude="157.6"/>
    <landmark name="Coral Sea" latitude="-14.6" longitude="151.5"/>

    <zone reach="300" stress="1">
      <place target="carrier-defense-high" name="Over the carriers" latitude="-11.9"
             longitude="156.4"/>
      <place target="snooper" name="North of the carriers" latitude="-10.3" longitude="156.2"/>
      <place target="returning-strike" name="South of the carriers" latitude="-13.2"
             longitude="156.3"/>
      <place target="small-dogfight" name="Rossel Island" latitude="-11.35" longitude="154.2"/>
      <place target="submarine" name="East of the carriers" latitude="-11.5" longitude="158.0"/>
    </zone>

    <zone reach="620" stress="2">
      <place target="flying-fortresses" name="Misima" latitude="-10.65" longitude="152.75"/>
      <place target="medium-dogfight" name="Deboyne Lagoon" latitude="-10.8" longitude="152.3"/>
      <place target="fleet-carrier" name="Task Force 17" latitude="-15.0" longitude="155.3"/>
      <place target="carrier-in-a-squall" name="Task Force 17" latitude="-14.5" longitude="154.3"/>
      <place target="crippled-carrier" name="Astern of Task Force 17" latitude="-15.9"
             longitude="155.3"/>
      <place target="destroyer-division" name="Ahead of Task Force 17" latitude="-13.7"
             longitude="153.6"/>
      <place target="large-dogfight" name="Over the American fleet" latitude="-14.4"
             longitude="156.4"/>
      <place target="false-sighting" name="Coral Sea" latitude="-16.1" longitude="158.0"/>
      <place target="heavy-cruiser" name="Task Force 44" latitude="-12.6" longitude="151.4"/>
      <place target="light-cruiser" name="Jomard Passage" latitude="-11.6" longitude="152.1"/>
      <place target="seaplane-base" name="Tulagi" latitude="-9.1" longitude="160.15"/>
      <place target="coastwatcher-post" name="Guadalcanal" latitude="-9.6" longitude="160.4"/>
    </zone>

    <zone reach="1050" stress="3" xp="1">
      <place target="major-airfield" name="Seven Mile Drome" latitude="-9.44" longitude="147.22"/>
      <place target="harbor" name="Port Moresby" latitude="-9.47" longitude="147.14"/>
      <place target="shore-batteries" name="Port Moresby" latitude="-9.485" longitude="147.145"/>
      <place target="supply-ships" name="Hood Point" latitude="-10.3" longitude="147.7"/>
      <place target="fleet-oiler" name="Coral Sea" latitude="-17.3" longitude="156.6"/>
    </zone>
  </campaign>
</pack>
