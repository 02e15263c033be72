<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <campaign id="new-guinea-1943" name="New Guinea" origin="sortie" year="1943" service="army"
            difficulty="skilled" aircraft="ki-43 ki-61 ki-51 ki-48"
            weapons="130lb 500lb 1100lb drop-tank" fighters="p-39 p-40 p-38 p-47"
            bombers="b-25 b-24" crews="3" reinforcement-rank="newbie" bonus-rank="green">
    <summary>
      Hold a jungle coast with small flights, in which every aircraft must carry more than it
      should.
    </summary>
    <text>
      In 1943 the Army gathered its air strength at Wewak to hold Lae and Salamaua. The Americans
      secretly built a fighter strip at Tsili Tsili, and on August 17 and 18 their escorted bombers
      wrecked about a hundred aircraft on the ground. Paratroops took Nadzab on September 5, and Lae
      fell eleven days later. Short of spares and sick with malaria, the squadrons fought on until
      the spring of 1944.
    </text>

    <duration length="short" days="3" so="12" thresholds="16 12 8 4" reinforcements="3"/>
    <duration length="medium" days="6" so="20" thresholds="37 32 21 11" reinforcements="5"/>
    <duration length="long" days="8" so="26" thresholds="49 43 29 14" reinforcements="7"/>

    <rule title="Too few aircraft, too heavily loaded">
      <effect kind="aircraft-limit" amount="-1"/>
      <effect kind="weight" amount="1"/>
      <effect kind="evasion-stress" amount="1" if="bomber"/>
      <effect kind="center-bandits" amount="2"/>
    </rule>

    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="2"/>
    <recon draws="3"/>
    <recon draws="3"/>
    <recon draws="4"/>
    <recon draws="4"/>
    <intel title="Their patrols are doubled">
      <effect kind="bandits" amount="1"/>
    </intel>
    <intel title="Their gunners are warned">
      <effect kind="sites" amount="1"/>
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
    <intel title="Their weak points are known">
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
      <effect kind="target-hits" amount="-1"/>
    </intel>

    <base name="Wewak" latitude="-3.58" longitude="143.67"/>
    <landmark name="New Guinea" latitude="-6.6" longitude="143.6"/>
    <landmark name="Bismarck Sea" latitude="-3.9" longitude="147.3"/>
    <landmark name="New Britain" latitude="-5.8" longitude="150.0"/>
    <landmark name="Solomon Sea" latitude="-7.7" longitude="149.3"/>

    <zone reach="320" stress="1">
      <place target="airfield-defense-low" name="Dagua" latitude="-3.41" longitude="143.33"/>
      <place target="airfield-defense-high" name="Wewak" latitude="-3.5" longitude="143.8"/>
      <place target="fighter-sweep" name="Sepik River" latitude="-4.15" longitude="143.9"/>
      <place target="convoy-cover" name="Hansa Bay" latitude="-4.14" longitude="144.9"/>
      <place target="returning-strike" name="Madang" latitude="-5.2" longitude="145.8"/>
      <place target="communications-center" name="Mount Hagen" latitude="-5.86" longitude="144.23"/>
      <place target="medium-dogfight" name="Ramu Valley" latitude="-5.45" longitude="145.25"/>
    </zone>

    <zone reach="520" stress="2">
      <place target="ground-support" name="Shaggy Ridge" latitude="-5.68" longitude="145.72"/>
      <place target="airplane-park" name="Bena Bena" latitude="-6.12" longitude="145.5"/>
      <place target="hostile-force" name="Kaiapit" latitude="-6.27" longitude="146.27"/>
      <place target="radar-station" name="Gusap" latitude="-6.06" longitude="145.95"/>
      <place target="hidden-airstrip" name="Tsili Tsili" latitude="-6.85" longitude="146.35"/>
      <place target="drop-zone" name="Nadzab" latitude="-6.57" longitude="146.73"/>
      <place target="beached-landing-ships" name="Lae" latitude="-6.72" longitude="147.15"/>
    </zone>

    <zone reach="700" stress="3" xp="1">
      <place target="heavy-artillery" name="Salamaua" latitude="-7.15" longitude="147.1"/>
      <place target="fuel-depot" name="Wau" latitude="-7.34" longitude="146.72"/>
      <place target="supply-ships" name="Finschhafen" latitude="-6.5" longitude="147.92"/>
      <place target="large-dogfight" name="Huon Gulf" latitude="-7.1" longitude="147.7"/>
      <place target="pt-boats" name="Morobe" latitude="-7.75" longitude="147.62"/>
      <place target="troop-transports" name="Arawe" latitude="-6.25" longitude="149.0"/>
    </zone>
  </campaign>
</pack>
