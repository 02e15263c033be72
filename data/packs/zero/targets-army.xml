<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <target id="stocked-airfield" name="Stocked Airfield" origin="sortie" number="101"
          picture="airfield" hits="5" aircraft="5" vp="4" recon="1" traits="soft">
    <text>Drive the defenders off, and their fuel and bombs are ours.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <reward title="Captured stores">
      <effect kind="so" amount="3"/>
    </reward>
  </target>
  <target id="retreating-column" name="Retreating Column" origin="sortie" number="102"
          picture="trucks" hits="5" aircraft="4" vp="3" recon="1" traits="soft secondary">
    <text>Trucks stand nose to tail on the only road.</text>
    <sites center="2"/>
    <bandits center="2"/>
    <rule title="Targets in the open">
      <effect kind="ground-attack" amount="1" if="guns"/>
    </rule>
  </target>
  <target id="roadblock" name="Roadblock" origin="sortie" number="103" picture="bunker" hits="4"
          aircraft="4" vp="3" intel="1" traits="improvement">
    <text>A dug-in battalion holds up the whole advance.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <improvement title="The advance stalls">
      <effect kind="target-draws" amount="-1"/>
    </improvement>
  </target>
  <target id="rail-yard" name="Rail Yard" origin="sortie" number="104" picture="rail-yard" hits="6"
          aircraft="5" vp="5" recon="1" mark="spirit">
    <text>The sidings are full of wagons bound for the front.</text>
    <sites approach="1" center="2"/>
    <bandits center="2"/>
    <reward title="The guns go hungry">
      <effect kind="center-sites" amount="-1"/>
    </reward>
  </target>
  <target id="blenheim-raid" name="Blenheim Raid" origin="sortie" number="105" picture="bombers"
          objective="bombers" objectives="3" bomber="blenheim" aircraft="4" vp="3" intel="1"
          traits="scramble" stress="1">
    <text>British bombers are slipping in under the clouds.</text>
    <bandits center="2"/>
    <penalty title="The stores burn">
      <effect kind="so" amount="-1"/>
    </penalty>
  </target>
  <target id="crowded-docks" name="Crowded Docks" origin="sortie" number="106" picture="harbor"
          hits="7" aircraft="6" vp="6" recon="1" intel="1" mark="spirit-or-pilot">
    <text>Every gun and shell that the defenders get is landed here.</text>
    <sites approach="1" center="2"/>
    <bandits center="3"/>
  </target>
  <target id="flying-tigers" name="Flying Tigers" origin="sortie" number="107" picture="dogfight"
          objective="bandits" objectives="4" aircraft="5" vp="5" intel="1" traits="improvement"
          mark="spirit-or-pilot">
    <text>American volunteers wait high above, warned by their spotters.</text>
    <bandits center="2"/>
    <rule>
      <effect kind="bandit-maneuver" amount="1"/>
    </rule>
    <improvement title="Fighters close at hand">
      <effect kind="center-bandits" amount="1"/>
    </improvement>
  </target>
  <target id="river-steamers" name="River Steamers" origin="sortie" number="108" picture="transport"
          hits="4" aircraft="3" vp="3" recon="1" traits="naval soft secondary">
    <text>Paddle steamers are carrying an army upriver.</text>
    <sites center="2"/>
    <bandits center="2"/>
  </target>
  <target id="hidden-airstrip" name="Hidden Airstrip" origin="sortie" number="109"
          picture="airfield" hits="5" aircraft="6" vp="5" recon="1" intel="1" traits="improvement"
          mark="spirit">
    <text>Engineers, flown in by air, have cut a fighter base out of the grass.</text>
    <sites approach="1" center="1"/>
    <bandits center="3"/>
    <improvement title="Fighters close at hand">
      <effect kind="center-bandits" amount="1"/>
    </improvement>
  </target>
  <target id="drop-zone" name="Drop Zone" origin="sortie" number="110" picture="troops" hits="7"
          aircraft="6" vp="6" recon="1" traits="soft" mark="spirit-or-pilot">
    <text>Paratroops hold the valley, and transports are landing behind them.</text>
    <sites approach="1" center="1"/>
    <bandits center="4"/>
    <penalty title="Our line is overrun">
      <effect kind="recon" amount="-1"/>
    </penalty>
  </target>
  <target id="convoy-cover" name="Convoy Cover" origin="sortie" number="111" picture="bombers"
          objective="bombers" objectives="3" bomber="b-25" aircraft="5" vp="4" intel="1"
          mark="spirit">
    <text>Strafers have found the barges that bring our fuel and spares.</text>
    <bandits center="3"/>
    <reward title="A supply ship gets through">
      <effect kind="so" amount="2"/>
      <effect kind="maintenance" amount="-1" who="squadron"/>
    </reward>
  </target>
  <target id="photo-plane" name="Photo Plane" origin="sortie" number="112" picture="bombers"
          objective="bombers" objectives="1" bomber="b-29" aircraft="2" vp="2" intel="1"
          traits="secondary improvement">
    <text>A lone Superfortress is photographing tomorrow’s targets.</text>
    <rule>
      <effect kind="turns" amount="-1"/>
    </rule>
    <improvement title="Every move is reported">
      <effect kind="bomber-attack" amount="1"/>
    </improvement>
  </target>
  <target id="stragglers" name="Stragglers" origin="sortie" number="113" picture="bombers"
          objective="bombers" objectives="2" bomber="b-29" aircraft="3" vp="2" recon="1"
          traits="secondary">
    <text>Damaged bombers are limping out to sea.</text>
    <bandits center="2"/>
    <rule title="Low on ammunition">
      <effect kind="bomber-attack" amount="-1"/>
    </rule>
  </target>
  <target id="factory-raid" name="Factory Raid" origin="sortie" number="114" picture="bomber-stream"
          objective="bombers" objectives="4" bomber="b-29" aircraft="6" vp="6" recon="1"
          mark="spirit">
    <text>Superfortresses are making for the factories that build our fighters.</text>
    <bandits center="1"/>
    <penalty title="The workshops are wrecked">
      <effect kind="tire-crew"/>
    </penalty>
  </target>
  <target id="factory-raid-small" name="Factory Raid" origin="sortie" number="115"
          picture="bomber-stream" objective="bombers" objectives="3" bomber="b-29" aircraft="4"
          vp="4" intel="1">
    <text>Superfortresses are making for the factories that build our fighters.</text>
    <bandits center="1"/>
    <reward title="A replacement reports for duty">
      <effect kind="reinforcements" amount="1"/>
    </reward>
  </target>
  <target id="factory-raid-escorted" name="Factory Raid" origin="sortie" number="116"
          picture="bomber-stream" objective="bombers" objectives="3" bomber="b-29" aircraft="6"
          vp="7" recon="1" intel="1" mark="spirit-or-pilot">
    <text>Superfortresses are making for the factories that build our fighters.</text>
    <bandits center="4"/>
    <penalty title="The workshops are wrecked">
      <effect kind="maintenance" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="refinery-raid" name="Refinery Raid" origin="sortie" number="117"
          picture="bomber-stream" objective="bombers" objectives="3" bomber="b-29" aircraft="5"
          vp="5" intel="1" mark="spirit">
    <text>The last of our aviation fuel lies under their bombsights.</text>
    <bandits center="2"/>
    <penalty title="The stores burn">
      <effect kind="so" amount="-1"/>
    </penalty>
  </target>
  <target id="fire-raid" name="Fire Raid" origin="sortie" number="118" picture="bomber-stream"
          objective="bombers" objectives="5" bomber="b-29-night" aircraft="6" vp="7" recon="1"
          traits="scramble" mark="spirit-or-pilot" stress="2">
    <text>Bombers are coming in low through the dark, loaded with incendiaries.</text>
    <penalty title="The city burns">
      <effect kind="vp" amount="-1"/>
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="fire-raid-small" name="Fire Raid" origin="sortie" number="119" picture="bomber-stream"
          objective="bombers" objectives="3" bomber="b-29-night" aircraft="4" vp="4" recon="1">
    <text>Bombers are coming in low through the dark, loaded with incendiaries.</text>
    <penalty title="The city burns">
      <effect kind="stress" amount="1" who="squadron"/>
    </penalty>
  </target>
  <target id="daylight-raid" name="Daylight Raid" origin="sortie" number="120"
          picture="bomber-stream" objective="bombers" objectives="4" bomber="b-29" aircraft="7"
          vp="8" recon="1" intel="1" mark="spirit-and-pilot" xp="1">
    <text>Hundreds of bombers fill the sky, with fighters above them.</text>
    <bandits center="4"/>
    <penalty title="The city burns">
      <effect kind="vp" amount="-1"/>
    </penalty>
  </target>
  <target id="pathfinders" name="Pathfinders" origin="sortie" number="121" picture="bomber-stream"
          objective="bombers" objectives="2" bomber="b-29-night" aircraft="3" vp="3" intel="1">
    <text>The first bombers light the fires by which the rest will aim.</text>
    <rule>
      <effect kind="turns" amount="-1"/>
    </rule>
    <reward title="Their formation falls apart">
      <effect kind="bomber-attack" amount="-2"/>
    </reward>
  </target>
  <target id="minelayers" name="Minelayers" origin="sortie" number="122" picture="bomber-stream"
          objective="bombers" objectives="3" bomber="b-29-night" aircraft="4" vp="4" intel="1"
          traits="improvement">
    <text>Night after night they close another harbor.</text>
    <improvement title="Spares run out">
      <effect kind="pre-flight" amount="-1"/>
    </improvement>
  </target>
</pack>
