<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <!-- Orders -->
  <zampolit id="lecture" name="Compulsory Lecture" origin="sortie">
    <text>Three hours on the crisis of capitalism, in an unheated hall.</text>
    <day>
      <effect kind="stress" amount="1" who="random"/>
      <effect kind="loyalty" amount="1"/>
    </day>
  </zampolit>
  <zampolit id="denunciation" name="Denunciation" origin="sortie">
    <text>Somebody has been listening to foreign radio.</text>
    <day>
      <effect kind="ground" who="random"/>
    </day>
  </zampolit>
  <zampolit id="quota" name="The Plan" origin="sortie">
    <text>Today’s victory has already been reported. Kindly supply it.</text>
    <reward>
      <effect kind="loyalty" amount="1"/>
    </reward>
    <penalty>
      <effect kind="loyalty" amount="-2"/>
    </penalty>
  </zampolit>
  <zampolit id="inspection" name="Inspection from Moscow" origin="sortie">
    <text>The grass is painted, and the spares are hidden.</text>
    <day>
      <effect kind="so" amount="-1"/>
    </day>
    <reward>
      <effect kind="loyalty" amount="1"/>
      <effect kind="so" amount="2"/>
    </reward>
    <penalty>
      <effect kind="stress" amount="2" who="zampolit"/>
    </penalty>
  </zampolit>
  <zampolit id="parcels" name="Parcels from Home" origin="sortie">
    <text>A tractor works has adopted the regiment.</text>
    <day>
      <effect kind="stress" amount="-1" who="squadron"/>
    </day>
  </zampolit>
  <zampolit id="economy" name="Economy Drive" origin="sortie">
    <text>Thrift is a weapon. It is also the only extra one that you will get.</text>
    <day>
      <effect kind="weight" amount="-1"/>
      <effect kind="so" amount="3"/>
    </day>
  </zampolit>
  <zampolit id="intercepts" name="A Gift from State Security" origin="sortie">
    <text>Do not ask how they know.</text>
    <day>
      <effect kind="intel" amount="1"/>
    </day>
    <primary>
      <effect kind="sites" amount="-1"/>
      <effect kind="bandits" amount="-1"/>
    </primary>
  </zampolit>
  <zampolit id="loose-talk" name="Loose Talk" origin="sortie">
    <text>The whole town knew the take-off time.</text>
    <primary>
      <effect kind="center-bandits" amount="1"/>
      <effect kind="center-sites" amount="1"/>
    </primary>
    <reward>
      <effect kind="intel" amount="1"/>
    </reward>
  </zampolit>
  <zampolit id="partisans" name="Fraternal Assistance" origin="sortie">
    <text>The dockers over there are on strike, quite spontaneously.</text>
    <day>
      <effect kind="infra" amount="1"/>
    </day>
    <penalty>
      <effect kind="infra" amount="-1"/>
    </penalty>
  </zampolit>
  <zampolit id="medals" name="A Box of Medals" origin="sortie">
    <text>They have arrived early, with the names left blank.</text>
    <reward>
      <effect kind="xp" amount="1" who="chosen"/>
      <effect kind="xp" amount="1" who="zampolit"/>
    </reward>
    <penalty>
      <effect kind="stress" amount="1" who="zampolit"/>
    </penalty>
  </zampolit>
  <zampolit id="self-criticism" name="Self-Criticism" origin="sortie">
    <text>The controllers confess their errors until two in the morning.</text>
    <day>
      <effect kind="stress" amount="2" who="gci"/>
      <effect kind="xp" amount="1" who="gci"/>
    </day>
  </zampolit>
  <zampolit id="priorities" name="Revised Priorities" origin="sortie">
    <text>The Central Committee has been looking at a map.</text>
    <day>
      <effect kind="target-draws" amount="-1"/>
    </day>
    <reward>
      <effect kind="vp" amount="1"/>
    </reward>
  </zampolit>
  <zampolit id="exchange" name="A Meeting on a Bridge" origin="sortie">
    <text>Two men walk past each other in the mist.</text>
    <day>
      <effect kind="rescue"/>
      <effect kind="so" amount="1"/>
    </day>
  </zampolit>
  <zampolit id="quiet-day" name="Called to Headquarters" origin="sortie">
    <text>He is away all day. Nobody mentions it, but everyone whistles.</text>
    <day>
      <effect kind="ground" who="zampolit"/>
      <effect kind="cool" amount="1"/>
    </day>
  </zampolit>

  <!-- Proposals, which the commanding officer may refuse -->
  <zampolit id="competition" name="Socialist Competition" origin="sortie" optional="true">
    <text>We challenge the next regiment to do more with less.</text>
    <primary>
      <effect kind="aircraft-limit" amount="-1"/>
      <effect kind="mission-vp" amount="2"/>
    </primary>
  </zampolit>
  <zampolit id="not-one-step" name="Not One Step Back" origin="sortie" optional="true">
    <text>A true Communist does not swerve.</text>
    <primary>
      <effect kind="evasion-stress" amount="1"/>
      <effect kind="ground-attack" amount="1"/>
      <effect kind="air-attack" amount="1"/>
    </primary>
  </zampolit>
  <zampolit id="subbotnik" name="Volunteer Saturday" origin="sortie" optional="true">
    <text>Everybody has volunteered to spend the night filling craters.</text>
    <day>
      <effect kind="stress" amount="1"/>
      <effect kind="so" amount="4"/>
    </day>
  </zampolit>
  <zampolit id="blat" name="A Cousin in Supply" origin="sortie" optional="true">
    <text>Anything can be had, provided that nobody looks into it.</text>
    <day>
      <effect kind="weight" amount="1"/>
      <effect kind="so" amount="1" by-length="true"/>
      <effect kind="loyalty" amount="-1"/>
    </day>
  </zampolit>
  <zampolit id="show-of-force" name="Show of Force" origin="sortie" optional="true">
    <text>Let them see what we are prepared to do.</text>
    <day>
      <effect kind="ops" amount="1"/>
      <effect kind="loyalty" amount="2"/>
    </day>
  </zampolit>
  <zampolit id="peace-offensive" name="Peace Offensive" origin="sortie" optional="true">
    <text>While the diplomats talk, please make less noise.</text>
    <day>
      <effect kind="ops" amount="-1"/>
    </day>
    <primary>
      <effect kind="turns" amount="-1"/>
    </primary>
  </zampolit>
  <zampolit id="pledge" name="Solemn Pledge" origin="sortie" optional="true">
    <text>He has drafted a telegram to the Party Congress. It needs only your signature.</text>
    <reward>
      <effect kind="vp" amount="2"/>
      <effect kind="loyalty" amount="1"/>
    </reward>
    <penalty>
      <effect kind="vp" amount="-1"/>
      <effect kind="loyalty" amount="-1"/>
    </penalty>
  </zampolit>
  <zampolit id="maximum-effort" name="Maximum Effort" origin="sortie" optional="true">
    <text>Everything that has wings will fly, and the pilots can rest under communism.</text>
    <day>
      <effect kind="target-draws" amount="1"/>
    </day>
    <primary>
      <effect kind="aircraft-limit" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </primary>
  </zampolit>
</pack>
