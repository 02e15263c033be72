<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- For any pilot -->
  <skill id="fighter-pilot" name="Fighter Pilot" origin="rulebook">
    <text>It is all that he ever wanted to be.</text>
    <rule>
      <effect kind="air-attack" amount="1"/>
    </rule>
  </skill>
  <skill id="sniper" name="Sniper Pilot" origin="sortie">
    <text>The highest grade that the range can award.</text>
    <rule>
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </rule>
  </skill>
  <skill id="first-shot" name="First Shot" origin="sortie">
    <text>His missile is on its way while the others are still looking.</text>
    <rule>
      <effect kind="air-attack" amount="1" if="missiles"/>
      <effect kind="air-attack" amount="1" if="missiles first-turn"/>
    </rule>
  </skill>
  <skill id="bomber-killer" name="Bomber Killer" origin="sortie">
    <text>He knows which window the crew sits behind.</text>
    <rule>
      <effect kind="air-attack" amount="3" if="at-bomber"/>
      <effect kind="air-attack" amount="1" if="missiles high"/>
    </rule>
  </skill>
  <skill id="gunfighter" name="Gunfighter" origin="sortie">
    <text>He fires when the enemy fills the windshield.</text>
    <rule>
      <effect kind="air-attack" amount="3" if="guns"/>
      <effect kind="ground-attack" amount="3" if="guns"/>
    </rule>
  </skill>
  <skill id="bombardier" name="Bombardier" origin="sortie">
    <text>Wind, height and speed: he does the sum without knowing it.</text>
    <rule>
      <effect kind="ground-attack" amount="2" if="bombs high"/>
    </rule>
  </skill>
  <skill id="hedgehopper" name="Hedgehopper" origin="sortie">
    <text>The gunners have to aim downward.</text>
    <rule>
      <effect kind="site-attack" amount="-2" if="low"/>
      <effect kind="ground-attack" amount="1" if="low"/>
    </rule>
  </skill>
  <skill id="radar-hunter" name="Radar Hunter" origin="sortie">
    <text>He goes looking for what the others avoid.</text>
    <rule>
      <effect kind="ground-attack" amount="3" if="at-site"/>
    </rule>
  </skill>
  <skill id="ship-killer" name="Ship Killer" origin="sortie">
    <text>He aims for the waterline, under the funnel.</text>
    <rule>
      <effect kind="ground-attack" amount="3" if="naval at-target"/>
      <effect kind="ground-attack" amount="1" if="bombs low"/>
    </rule>
  </skill>
  <skill id="wingman" name="Faithful Wingman" origin="sortie">
    <text>Whoever takes aim at his friends gets a faceful.</text>
    <rule>
      <effect kind="suppression" amount="4"/>
    </rule>
  </skill>
  <skill id="slippery" name="Slippery" origin="sortie">
    <text>He is never quite where the fighter expected.</text>
    <rule>
      <effect kind="bandit-attack" amount="-1"/>
      <effect kind="bandit-attack" amount="-1" if="high"/>
    </rule>
  </skill>
  <skill id="aerobat" name="Aerobat" origin="sortie">
    <text>A break turn is his idea of fun.</text>
    <rule>
      <effect kind="evasion-stress" amount="-1"/>
    </rule>
  </skill>
  <skill id="raven" name="Raven" origin="sortie">
    <text>He knows just when to switch the jammer on.</text>
    <rule>
      <effect kind="decoy" amount="2"/>
    </rule>
  </skill>
  <skill id="ice" name="Siberian Blood" origin="sortie">
    <text>One night’s sleep, and it never happened.</text>
    <rule>
      <effect kind="cool" amount="1"/>
    </rule>
  </skill>
  <skill id="eagle-eye" name="Eagle Eye" origin="sortie">
    <text>He sees the speck a full second before anyone else.</text>
    <rule>
      <effect kind="max-awareness" amount="1"/>
    </rule>
  </skill>
  <skill id="strongback" name="Heavy Lifter" origin="sortie">
    <text>He uses all of the runway, and some of the grass.</text>
    <rule>
      <effect kind="weight" amount="1"/>
    </rule>
  </skill>
  <skill id="shepherd" name="Shepherd" origin="sortie">
    <text>He can hold station a meter from a stranger’s wing.</text>
    <rule>
      <effect kind="intercept" amount="2"/>
    </rule>
  </skill>
  <skill id="survivor" name="Survivor" origin="sortie">
    <text>He has walked home before.</text>
    <rule>
      <effect kind="rescue-roll" amount="4"/>
      <effect kind="site-attack" amount="-1" if="high"/>
      <effect kind="bandit-attack" amount="-2" if="damaged"/>
      <effect kind="site-attack" amount="-2" if="damaged"/>
    </rule>
  </skill>
  <skill id="cornered" name="Cornered Wolf" origin="sortie">
    <text>Fear only makes him faster.</text>
    <rule>
      <effect kind="speed" amount="1" if="shaken"/>
      <effect kind="air-attack" amount="2" if="shaken"/>
      <effect kind="ground-attack" amount="2" if="shaken"/>
    </rule>
  </skill>

  <!-- For the Zampolit -->
  <skill id="true-believer" name="True Believer" origin="sortie" zampolit="true">
    <text>History is on his side, so why worry?</text>
    <rule>
      <effect kind="mission-stress" amount="-1"/>
    </rule>
  </skill>
  <skill id="friends-in-moscow" name="Friends in Moscow" origin="sortie" zampolit="true">
    <text>His reports reach the right desk, and somebody will always come for him.</text>
    <rule>
      <effect kind="mission-xp" amount="2" if="target-destroyed"/>
      <effect kind="rescue-roll" amount="3"/>
    </rule>
  </skill>
  <skill id="by-example" name="Leads by Example" origin="sortie" zampolit="true">
    <text>Having made the speech, he has to go in first.</text>
    <rule>
      <effect kind="speed" amount="1" if="first-turn"/>
      <effect kind="ground-attack" amount="1" if="first-turn"/>
      <effect kind="air-attack" amount="1" if="first-turn"/>
    </rule>
  </skill>
</pack>
