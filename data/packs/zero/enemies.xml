<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <!-- Guns -->
  <site id="lt-mg" name="Lt MG" origin="rulebook" numbers="6 9 12" altitudes="low">
    <text>A rifle-caliber machine gun, more alarming than deadly.</text>
  </site>
  <site id="hvy-mg" name="Hvy MG" origin="sortie" numbers="5 8 11" altitudes="low">
    <text>A water-cooled .50 caliber machine gun.</text>
  </site>
  <site id="20mm" name="20 mm" origin="rulebook" numbers="5 8 10" altitudes="low">
    <text>A rapid-firing cannon that guards against low attackers.</text>
  </site>
  <site id="37mm" name="37 mm" origin="sortie" numbers="5 8 10" altitudes="high low">
    <text>An Army automatic gun that reaches anything overhead.</text>
  </site>
  <site id="1-1in" name="1.1 in" origin="sortie" numbers="5 8 10" altitudes="high low">
    <text>A ship’s four-barreled gun, fierce until it jams.</text>
  </site>
  <site id="40mm" name="40 mm" origin="sortie" numbers="5 7 9" altitudes="high low">
    <text>The Bofors gun, the most feared of all at short range.</text>
  </site>
  <site id="3in" name="3 in" origin="rulebook" numbers="6 9 11" range="1" altitudes="high low">
    <text>A heavy gun that reaches into the neighboring areas.</text>
  </site>
  <site id="90mm" name="90 mm" origin="sortie" numbers="5 8 10" range="1" altitudes="high">
    <text>A director-aimed heavy gun that cannot follow low fliers.</text>
  </site>
  <site id="5in" name="5 in" origin="rulebook" numbers="4 8 11" range="1" altitudes="high low">
    <text>A warship’s main anti-aircraft gun, which fills the sky with bursts.</text>
  </site>

  <!-- What events attack with -->
  <site id="stray-fighter" name="Stray Fighter" origin="sortie" numbers="5 9 12"
        altitudes="high low">
    <text>A lone fighter that makes one pass and dives away.</text>
  </site>

  <!-- Special sites -->
  <site id="opportunity" name="Target of Opportunity" origin="rulebook" special="opportunity">
    <text>Something valuable has been left in the open.</text>
  </site>
  <site id="photo-recon" name="Photo Recon" origin="rulebook" special="photo-recon">
    <text>A low pass here would bring home useful photographs.</text>
  </site>
  <site id="fire-director" name="Fire Director" origin="rulebook" special="fire-director">
    <text>The post that aims the enemy’s guns.</text>
  </site>
  <site id="diversion" name="Diversionary Attack" origin="rulebook" special="diversion">
    <text>A blow here would draw the enemy’s fighters away.</text>
  </site>
  <site id="radio" name="Radio Coordination" origin="rulebook" special="radio">
    <text>A bomber circling high up here could direct the whole attack.</text>
  </site>

  <!-- F2A Buffalo -->
  <fighter id="f2a" name="F2A Buffalo" origin="rulebook" picture="f2a">
    <text>An overweight fighter, outclassed by the Zero.</text>
  </fighter>
  <bandit id="f2a-newbie" name="F2A" origin="sortie" fighter="f2a" rank="newbie" air="-2"
          numbers="5 7 10"/>
  <bandit id="f2a-green" name="F2A" origin="sortie" fighter="f2a" rank="green" air="-1"
          numbers="5 7 10"/>
  <bandit id="f2a-average" name="F2A" origin="sortie" fighter="f2a" rank="average" air="0"
          numbers="5 7 10"/>
  <bandit id="f2a-veteran" name="F2A" origin="sortie" fighter="f2a" rank="veteran" air="1"
          numbers="5 7 10"/>
  <bandit id="f2a-legendary" name="F2A" origin="sortie" fighter="f2a" rank="legendary" air="2"
          numbers="5 7 10"/>

  <!-- F4F Wildcat -->
  <fighter id="f4f" name="F4F Wildcat" origin="rulebook" picture="f4f">
    <text>A rugged carrier fighter whose pilots have learned to fight in pairs.</text>
  </fighter>
  <bandit id="f4f-newbie" name="F4F" origin="rulebook" fighter="f4f" rank="newbie" air="-3"
          numbers="4 7 10"/>
  <bandit id="f4f-green" name="F4F" origin="sortie" fighter="f4f" rank="green" air="0"
          numbers="4 7 10"/>
  <bandit id="f4f-average" name="F4F" origin="sortie" fighter="f4f" rank="average" air="1"
          numbers="4 7 10"/>
  <bandit id="f4f-veteran" name="F4F" origin="sortie" fighter="f4f" rank="veteran" air="2"
          numbers="4 7 10"/>
  <bandit id="f4f-legendary" name="F4F" origin="sortie" fighter="f4f" rank="legendary" air="3"
          numbers="4 7 10"/>

  <!-- P-39 Airacobra -->
  <fighter id="p-39" name="P-39 Airacobra" origin="sortie" picture="p-39">
    <text>Clumsy at height, but with a heavy cannon in its nose.</text>
  </fighter>
  <bandit id="p-39-newbie" name="P-39" origin="sortie" fighter="p-39" rank="newbie" air="-2"
          numbers="5 7 10"/>
  <bandit id="p-39-green" name="P-39" origin="sortie" fighter="p-39" rank="green" air="-1"
          numbers="5 7 10"/>
  <bandit id="p-39-average" name="P-39" origin="sortie" fighter="p-39" rank="average" air="0"
          numbers="5 7 10"/>
  <bandit id="p-39-veteran" name="P-39" origin="sortie" fighter="p-39" rank="veteran" air="1"
          numbers="5 7 10"/>
  <bandit id="p-39-legendary" name="P-39" origin="sortie" fighter="p-39" rank="legendary" air="2"
          numbers="5 7 10"/>

  <!-- P-40 Warhawk -->
  <fighter id="p-40" name="P-40 Warhawk" origin="sortie" picture="p-40">
    <text>A solid fighter, flown over the Solomons by Americans and New Zealanders.</text>
  </fighter>
  <bandit id="p-40-newbie" name="P-40" origin="sortie" fighter="p-40" rank="newbie" air="-2"
          numbers="5 8 10"/>
  <bandit id="p-40-green" name="P-40" origin="sortie" fighter="p-40" rank="green" air="0"
          numbers="5 8 10"/>
  <bandit id="p-40-average" name="P-40" origin="sortie" fighter="p-40" rank="average" air="1"
          numbers="5 8 10"/>
  <bandit id="p-40-veteran" name="P-40" origin="sortie" fighter="p-40" rank="veteran" air="2"
          numbers="5 8 10"/>
  <bandit id="p-40-legendary" name="P-40" origin="sortie" fighter="p-40" rank="legendary" air="3"
          numbers="5 8 10"/>

  <!-- P-38 Lightning -->
  <fighter id="p-38" name="P-38 Lightning" origin="sortie" picture="p-38">
    <text>A fast twin-engine fighter with all of its guns in the nose.</text>
  </fighter>
  <bandit id="p-38-newbie" name="P-38" origin="sortie" fighter="p-38" rank="newbie" air="-1"
          numbers="5 8 10"/>
  <bandit id="p-38-green" name="P-38" origin="sortie" fighter="p-38" rank="green" air="0"
          numbers="5 8 10"/>
  <bandit id="p-38-average" name="P-38" origin="sortie" fighter="p-38" rank="average" air="1"
          numbers="5 8 10"/>
  <bandit id="p-38-veteran" name="P-38" origin="sortie" fighter="p-38" rank="veteran" air="2"
          numbers="5 8 10"/>
  <bandit id="p-38-legendary" name="P-38" origin="sortie" fighter="p-38" rank="legendary" air="3"
          numbers="5 8 10"/>

  <!-- F4U Corsair -->
  <fighter id="f4u" name="F4U Corsair" origin="rulebook" picture="f4u">
    <text>The bent-winged fighter of the Marines, faster than any Zero.</text>
  </fighter>
  <bandit id="f4u-newbie" name="F4U" origin="sortie" fighter="f4u" rank="newbie" air="-1"
          numbers="4 7 10"/>
  <bandit id="f4u-green" name="F4U" origin="sortie" fighter="f4u" rank="green" air="0"
          numbers="4 7 10"/>
  <bandit id="f4u-average" name="F4U" origin="sortie" fighter="f4u" rank="average" air="1"
          numbers="4 7 10"/>
  <bandit id="f4u-veteran" name="F4U" origin="sortie" fighter="f4u" rank="veteran" air="2"
          numbers="4 7 10"/>
  <bandit id="f4u-legendary" name="F4U" origin="sortie" fighter="f4u" rank="legendary" air="3"
          numbers="4 7 10"/>

  <!-- F6F Hellcat -->
  <fighter id="f6f" name="F6F Hellcat" origin="rulebook" picture="f6f">
    <text>The fleet’s new fighter: strong, forgiving and present in great numbers.</text>
  </fighter>
  <bandit id="f6f-newbie" name="F6F" origin="sortie" fighter="f6f" rank="newbie" air="-1"
          numbers="4 7 10"/>
  <bandit id="f6f-green" name="F6F" origin="sortie" fighter="f6f" rank="green" air="0"
          numbers="4 7 10"/>
  <bandit id="f6f-average" name="F6F" origin="sortie" fighter="f6f" rank="average" air="1"
          numbers="4 7 10"/>
  <bandit id="f6f-veteran" name="F6F" origin="rulebook" fighter="f6f" rank="veteran" air="1"
          numbers="4 6 8"/>
  <bandit id="f6f-legendary" name="F6F" origin="sortie" fighter="f6f" rank="legendary" air="3"
          numbers="4 6 8"/>

  <!-- Bombers -->
  <bomber id="sbd" name="SBD" origin="sortie" picture="sbd" altitude="high" air="1"
          numbers="5 8 9 11" mount="gunner">
    <text>The Dauntless dive bomber, with twin guns in its back seat.</text>
  </bomber>
  <bomber id="tbf" name="TBF" origin="sortie" picture="tbf" altitude="low" air="1"
          numbers="6 8 9 11" mount="gunner">
    <text>The Avenger torpedo bomber, big and hard to bring down.</text>
  </bomber>
  <bomber id="pby" name="PBY" origin="sortie" picture="pby" altitude="low" air="0"
          numbers="8 10 11 13" mount="turret">
    <text>The Catalina, a slow flying boat that reports all it sees.</text>
  </bomber>
  <bomber id="b-25" name="B-25" origin="sortie" picture="b-25" altitude="low" air="1"
          numbers="5 8 9 11" mount="turret">
    <text>The Mitchell, a medium bomber that attacks at treetop height.</text>
  </bomber>
  <bomber id="b-26" name="B-26" origin="rulebook" picture="b-26" altitude="low" air="2"
          numbers="6 8 9 11" mount="turret">
    <text>The Marauder, a medium bomber so fast that it is hard to catch.</text>
  </bomber>
  <bomber id="b-17" name="B-17" origin="sortie" picture="b-17" altitude="high" air="2"
          numbers="5 7 9 11" mount="turret">
    <text>The Flying Fortress, which can take a fighter’s whole load of ammunition.</text>
  </bomber>
  <bomber id="b-24" name="B-24" origin="sortie" picture="b-24" altitude="high" air="1"
          numbers="4 7 9 10" mount="turret">
    <text>The Liberator, a heavy bomber with a turret at each end.</text>
  </bomber>
</pack>
