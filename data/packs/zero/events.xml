<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <event id="fair-winds" name="Fair Winds" origin="sortie">
    <target-bound title="A following wind">
      <effect kind="mission-stress" amount="-1"/>
    </target-bound>
    <over-target title="Clear skies over the target">
      <effect kind="ground-attack" amount="1" if="high"/>
      <effect kind="ground-attack" amount="1" if="diving"/>
      <effect kind="site-attack" amount="1" if="high"/>
    </over-target>
    <home-bound title="An easy run home">
      <effect kind="stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="storm-front" name="Storm Front" origin="sortie">
    <target-bound title="Through the thunderheads">
      <effect kind="stress" amount="1"/>
    </target-bound>
    <over-target title="Rain hides everything">
      <effect kind="ground-attack" amount="-1"/>
      <effect kind="site-attack" amount="-2"/>
    </over-target>
    <home-bound title="Landing in a downpour">
      <effect kind="maintenance" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="engine-trouble" name="Engine Trouble" origin="sortie">
    <target-bound title="An engine runs rough">
      <effect kind="turn-back" who="random" if="bomber"/>
    </target-bound>
    <over-target title="Guns jam in the cold">
      <effect kind="air-attack" amount="-1" if="high"/>
    </over-target>
    <home-bound title="Oil on the windshield">
      <effect kind="maintenance" amount="2" who="random"/>
    </home-bound>
  </event>
  <event id="picket-line" name="Picket Line" origin="sortie">
    <target-bound title="A picket ship opens fire">
      <effect kind="flak" amount="2" site="3in"/>
    </target-bound>
    <over-target title="The gunners are waiting">
      <effect kind="site-attack" amount="2" if="first-turn"/>
    </over-target>
    <home-bound title="Back over the picket">
      <effect kind="flak" amount="1" site="20mm"/>
    </home-bound>
  </event>
  <event id="surprise" name="Surprise" origin="sortie">
    <target-bound title="Under the radar">
      <effect kind="center-bandits" amount="-1"/>
    </target-bound>
    <over-target title="Caught at breakfast">
      <effect kind="site-attack" amount="-3" if="first-turn"/>
      <effect kind="bandit-attack" amount="-3" if="first-turn"/>
    </over-target>
    <home-bound title="A clean getaway">
      <effect kind="cool" amount="1"/>
    </home-bound>
  </event>
  <event id="coastwatchers" name="Coastwatchers" origin="sortie">
    <target-bound title="Seen from the shore">
      <effect kind="center-bandits" amount="1"/>
    </target-bound>
    <over-target title="A patrol is waiting">
      <effect kind="bandits" amount="1" where="approach"/>
    </over-target>
    <home-bound title="A hidden radio is found">
      <effect kind="intel" amount="1"/>
    </home-bound>
  </event>
  <event id="out-of-the-clouds" name="Out of the Clouds" origin="sortie">
    <target-bound title="Bounced on the way">
      <effect kind="ambush" amount="1" site="stray-fighter"/>
    </target-bound>
    <over-target title="Cloud to hide in">
      <effect kind="bandit-attack" amount="-1"/>
    </over-target>
    <home-bound title="A straggler is jumped">
      <effect kind="ambush" amount="1" site="stray-fighter" if="target-survived"/>
    </home-bound>
  </event>
  <event id="scout-plane" name="Scout Plane" origin="sortie">
    <target-bound title="A scout leads the way">
      <effect kind="turns" amount="1"/>
    </target-bound>
    <over-target title="The scout marks the guns">
      <effect kind="sites" amount="-1" where="anywhere"/>
    </over-target>
    <home-bound title="The scout stays behind to watch">
      <effect kind="recon" amount="1"/>
    </home-bound>
  </event>
  <event id="headwinds" name="Headwinds" origin="sortie">
    <target-bound title="Burning fuel too fast">
      <effect kind="turns" amount="-1"/>
    </target-bound>
    <over-target title="The wind scatters the bombs">
      <effect kind="ground-attack" amount="-1" if="bombs"/>
    </over-target>
    <home-bound title="Home on the last drops">
      <effect kind="stress" amount="1"/>
    </home-bound>
  </event>
  <event id="the-admirals-eye" name="The Admiral’s Eye" origin="sortie">
    <target-bound title="The admiral sees them off">
      <effect kind="regain-spirit" who="chosen"/>
      <effect kind="stress" amount="-1" who="chosen"/>
    </target-bound>
    <over-target title="A staff officer is watching">
      <effect kind="mission-vp" amount="1"/>
    </over-target>
    <home-bound title="A signal of praise">
      <effect kind="vp" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="faulty-shackles" name="Faulty Shackles" origin="sortie">
    <target-bound title="A load falls into the sea">
      <effect kind="lose-weapon" who="random" if="bomber"/>
    </target-bound>
    <over-target title="Torpedoes run deep">
      <effect kind="ground-attack" amount="-2" if="torpedoes"/>
      <effect kind="suppression" amount="-1"/>
    </over-target>
    <home-bound title="The armorers work all night">
      <effect kind="tire-crew"/>
    </home-bound>
  </event>
  <event id="old-hands" name="Old Hands" origin="sortie">
    <target-bound title="A veteran’s advice">
      <effect kind="awareness" amount="1" who="chosen"/>
    </target-bound>
    <over-target title="The flight fights as one">
      <effect kind="maneuver" amount="2"/>
    </over-target>
    <home-bound title="Lessons over supper">
      <effect kind="xp" amount="1"/>
    </home-bound>
  </event>
  <event id="smoke" name="Smoke" origin="sortie">
    <target-bound title="Smoke on the horizon shows the way">
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </target-bound>
    <over-target title="A smoke screen">
      <effect kind="ground-attack" amount="-1" if="at-target"/>
      <effect kind="site-attack" amount="-1"/>
    </over-target>
    <home-bound title="The fires can be seen for miles">
      <effect kind="stress" amount="-1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="supply-run" name="Supply Run" origin="sortie">
    <target-bound title="Fresh ammunition">
      <effect kind="air-attack" amount="1"/>
      <effect kind="ground-attack" amount="1" if="guns"/>
    </target-bound>
    <over-target title="The guns run short of shells">
      <effect kind="site-attack" amount="-1"/>
    </over-target>
    <home-bound title="A supply ship gets through">
      <effect kind="so" amount="2"/>
    </home-bound>
  </event>
  <event id="letters-from-home" name="Letters from Home" origin="sortie">
    <target-bound title="Mail before takeoff">
      <effect kind="stress" amount="-1"/>
    </target-bound>
    <over-target title="Something to live for">
      <effect kind="evasion-stress" amount="-1"/>
    </over-target>
    <home-bound title="A parcel of sake">
      <effect kind="sake" amount="1"/>
    </home-bound>
  </event>
  <event id="decoys" name="Decoys" origin="sortie">
    <target-bound title="A feint draws them off">
      <effect kind="center-bandits" amount="-2"/>
      <effect kind="mission-stress" amount="1"/>
    </target-bound>
    <over-target title="The guns are only logs">
      <effect kind="sites" amount="-2" where="approach"/>
    </over-target>
    <home-bound title="The claims are doubted">
      <effect kind="intel" amount="-1"/>
    </home-bound>
  </event>
  <event id="radar" name="Radar" origin="sortie">
    <target-bound title="Tracked all the way in">
      <effect kind="bandit-maneuver" amount="1"/>
    </target-bound>
    <over-target title="Fighters are vectored in">
      <effect kind="bandits" amount="1" where="center"/>
    </over-target>
    <home-bound title="Followed home">
      <effect kind="recon" amount="-1"/>
    </home-bound>
  </event>
  <event id="sun-and-glare" name="Sun and Glare" origin="sortie">
    <target-bound title="Climbing into the sun">
      <effect kind="air-attack" amount="2" if="first-turn"/>
    </target-bound>
    <over-target title="Dazzled">
      <effect kind="maneuver" amount="-1"/>
      <effect kind="bandit-maneuver" amount="1"/>
    </over-target>
    <home-bound title="A golden evening">
      <effect kind="stress" amount="-2" who="chosen"/>
    </home-bound>
  </event>
  <event id="tight-formation" name="Tight Formation" origin="sortie">
    <target-bound title="Wingtip to wingtip">
      <effect kind="defensive-fire" amount="2"/>
      <effect kind="bandit-attack" amount="-1" if="bomber"/>
    </target-bound>
    <over-target title="The escorts stay close">
      <effect kind="suppression" amount="2" if="escort"/>
    </over-target>
    <home-bound title="Wings touch in the landing circle">
      <effect kind="minor-damage" who="random"/>
    </home-bound>
  </event>
  <event id="secondary-explosions" name="Secondary Explosions" origin="sortie">
    <target-bound title="A prisoner has talked">
      <effect kind="target-hits" amount="-1"/>
    </target-bound>
    <over-target title="Fuel lies in the open">
      <effect kind="target-hits" amount="-2"/>
    </over-target>
    <home-bound title="The photographs are perfect">
      <effect kind="recon" amount="1" if="target-destroyed"/>
      <effect kind="xp" amount="1" who="chosen"/>
    </home-bound>
  </event>
  <event id="dug-in" name="Dug In" origin="sortie">
    <target-bound title="The enemy has had time to prepare">
      <effect kind="target-hits" amount="1"/>
    </target-bound>
    <over-target title="More guns than the map shows">
      <effect kind="sites" amount="1" where="center"/>
    </over-target>
    <home-bound title="Shot at from every cove">
      <effect kind="flak" amount="2" site="lt-mg"/>
    </home-bound>
  </event>
  <event id="fever" name="Fever" origin="sortie">
    <target-bound title="Fever in the cockpit">
      <effect kind="stress" amount="2" who="random"/>
    </target-bound>
    <over-target title="Tired eyes">
      <effect kind="speed" amount="-1"/>
    </over-target>
    <home-bound title="The doctor orders rest">
      <effect kind="stress" amount="-2" who="squadron" if="shaken"/>
    </home-bound>
  </event>
  <event id="volunteers" name="Volunteers" origin="sortie">
    <target-bound title="A rousing send-off">
      <effect kind="stress" amount="-2" if="shaken"/>
      <effect kind="maneuver" amount="1"/>
    </target-bound>
    <over-target title="One man shows the way">
      <effect kind="awareness" amount="1" who="random"/>
      <effect kind="regain-spirit" who="random"/>
    </over-target>
    <home-bound title="A replacement reports for duty">
      <effect kind="reinforcements" amount="1"/>
    </home-bound>
  </event>
  <event id="low-cloud" name="Low Cloud" origin="sortie">
    <target-bound title="Feeling the way under the overcast">
      <effect kind="mission-stress" amount="1"/>
    </target-bound>
    <over-target title="The ceiling is down">
      <effect kind="ground-attack" amount="-1" if="high"/>
      <effect kind="site-attack" amount="-2" if="high"/>
    </over-target>
    <home-bound title="A hard landing in the murk">
      <effect kind="minor-damage" who="random" if="damaged"/>
      <effect kind="stress" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="green-opponents" name="Green Opponents" origin="sortie">
    <target-bound title="The enemy’s patrol is late">
      <effect kind="center-bandits" amount="-1"/>
      <effect kind="bandit-maneuver" amount="-1"/>
    </target-bound>
    <over-target title="Their formation falls apart">
      <effect kind="air-attack" amount="2" if="at-bandit"/>
    </over-target>
    <home-bound title="An easy lesson">
      <effect kind="mission-xp" amount="1"/>
    </home-bound>
  </event>
  <event id="crossfire" name="Crossfire" origin="sortie">
    <target-bound title="Over a hidden battery">
      <effect kind="flak" amount="1" site="40mm"/>
    </target-bound>
    <over-target title="A wall of tracer">
      <effect kind="site-attack" amount="1" if="low"/>
    </over-target>
    <home-bound title="Holes in the fuel tanks">
      <effect kind="stress" amount="1" if="damaged"/>
      <effect kind="maintenance" amount="1" if="damaged"/>
    </home-bound>
  </event>
  <event id="radio-silence" name="Radio Silence" origin="sortie">
    <target-bound title="Not a word all the way">
      <effect kind="speed" amount="1"/>
    </target-bound>
    <over-target title="No one hears the warning">
      <effect kind="suppression" amount="-2"/>
      <effect kind="evasion-stress" amount="1"/>
    </over-target>
    <home-bound title="The listeners break a call sign">
      <effect kind="intel" amount="1"/>
      <effect kind="stress" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="calm-seas" name="Calm Seas" origin="sortie">
    <target-bound title="A sea like glass">
      <effect kind="ground-attack" amount="1" if="naval"/>
    </target-bound>
    <over-target title="A perfect run">
      <effect kind="ground-attack" amount="2" if="torpedoes"/>
      <effect kind="ground-attack" amount="1" if="bombs low"/>
    </over-target>
    <home-bound title="A downed crew is picked up">
      <effect kind="stress" amount="-1" who="squadron"/>
    </home-bound>
  </event>
  <event id="night-raiders" name="Night Raiders" origin="sortie">
    <target-bound title="No sleep before the mission">
      <effect kind="stress" amount="1" if="escort"/>
    </target-bound>
    <over-target title="The patrol has gone to refuel">
      <effect kind="bandits" amount="-2" where="anywhere"/>
    </over-target>
    <home-bound title="Bombs fall among the parked aircraft">
      <effect kind="maintenance" amount="1" who="random"/>
      <effect kind="tire-crew"/>
    </home-bound>
  </event>
  <event id="captured-maps" name="Captured Maps" origin="sortie">
    <target-bound title="Every gun is on the map">
      <effect kind="ground-attack" amount="2" if="at-site"/>
      <effect kind="site-attack" amount="-1" if="land"/>
    </target-bound>
    <over-target title="A gap in the defenses">
      <effect kind="sites" amount="-1" where="center"/>
    </over-target>
    <home-bound title="Headquarters wants the maps">
      <effect kind="so" amount="1"/>
      <effect kind="intel" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="lost" name="Lost" origin="sortie">
    <target-bound title="The leader loses his way">
      <effect kind="turns" amount="-1"/>
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </target-bound>
    <over-target title="The flight arrives in pieces">
      <effect kind="ground-attack" amount="-1"/>
      <effect kind="air-attack" amount="-1" if="first-turn"/>
    </over-target>
    <home-bound title="Searching for home in the dusk">
      <effect kind="stress" amount="2" who="random"/>
      <effect kind="xp" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="top-cover" name="Top Cover" origin="sortie">
    <target-bound title="Another squadron comes along">
      <effect kind="bandit-attack" amount="-1"/>
      <effect kind="bomber-attack" amount="-1"/>
    </target-bound>
    <over-target title="Friends dive into the fight">
      <effect kind="bandits" amount="-1" where="center"/>
    </over-target>
    <home-bound title="Escorted all the way home">
      <effect kind="mission-stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="bad-fuel" name="Bad Fuel" origin="sortie">
    <target-bound title="Water in the fuel">
      <effect kind="maintenance" amount="1" who="random"/>
      <effect kind="maneuver" amount="-1"/>
    </target-bound>
    <over-target title="Engines falter in the climb">
      <effect kind="bandit-maneuver" amount="2" if="bomber"/>
    </over-target>
    <home-bound title="The tanks have to be drained">
      <effect kind="maintenance" amount="1" who="chosen"/>
      <effect kind="stress" amount="1" who="chosen"/>
    </home-bound>
  </event>
  <event id="press-corps" name="Press Corps" origin="sortie">
    <target-bound title="A cameraman rides along">
      <effect kind="mission-vp" amount="1"/>
      <effect kind="stress" amount="1" who="chosen"/>
    </target-bound>
    <over-target title="Showing off for the newsreel">
      <effect kind="ground-attack" amount="1"/>
      <effect kind="air-attack" amount="1"/>
      <effect kind="site-attack" amount="1"/>
    </over-target>
    <home-bound title="Front-page news">
      <effect kind="so" amount="1" if="target-destroyed"/>
      <effect kind="stress" amount="1" if="target-survived"/>
    </home-bound>
  </event>
  <event id="baptism-of-fire" name="Baptism of Fire" origin="sortie">
    <target-bound title="A long briefing pays off">
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="In the thick of it">
      <effect kind="xp-per-stress" amount="1"/>
      <effect kind="sites" amount="1" where="approach"/>
    </over-target>
    <home-bound title="Hands that will not stop shaking">
      <effect kind="stress" amount="1" if="shaken"/>
      <effect kind="xp" amount="1" if="shaken"/>
    </home-bound>
  </event>
  <event id="ground-crew" name="Ground Crew" origin="sortie">
    <target-bound title="Tuned to perfection">
      <effect kind="maneuver" amount="1"/>
      <effect kind="bandit-maneuver" amount="-1"/>
    </target-bound>
    <over-target title="The patches hold">
      <effect kind="site-attack" amount="-2" if="damaged"/>
      <effect kind="bandit-attack" amount="-2" if="damaged"/>
      <effect kind="bomber-attack" amount="-2"/>
    </over-target>
    <home-bound title="Spare parts from a wreck">
      <effect kind="so" amount="1"/>
      <effect kind="stress" amount="-1" who="random"/>
    </home-bound>
  </event>
  <event id="ancestors" name="Ancestors" origin="sortie">
    <target-bound title="A visit to the shrine">
      <effect kind="regain-spirit"/>
    </target-bound>
    <over-target title="Fear turns to fury">
      <effect kind="air-attack" amount="2" if="shaken"/>
      <effect kind="ground-attack" amount="2" if="shaken"/>
      <effect kind="awareness" amount="1" who="chosen"/>
    </over-target>
    <home-bound title="Incense for the absent">
      <effect kind="regain-spirit" who="squadron"/>
    </home-bound>
  </event>
  <event id="enemy-ace" name="Enemy Ace" origin="sortie">
    <target-bound title="Rumors of an ace">
      <effect kind="stress" amount="1" who="random"/>
      <effect kind="bandit-attack" amount="1"/>
    </target-bound>
    <over-target title="A hunter in the sun">
      <effect kind="ambush" amount="1" site="stray-fighter"/>
    </over-target>
    <home-bound title="Chased to the horizon">
      <effect kind="mission-stress" amount="1"/>
    </home-bound>
  </event>
</pack>
