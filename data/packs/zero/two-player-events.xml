<?xml version="1.0" encoding="UTF-8"?>
<pack game="zero" format="1">
  <event id="allied-ultra" name="Ultra" origin="sortie" side="allies">
    <target-bound title="The codebreakers know where to look">
      <effect kind="target-hits" amount="-1"/>
    </target-bound>
    <over-target title="Caught at breakfast">
      <effect kind="site-attack" amount="-3" if="first-turn"/>
      <effect kind="bandit-attack" amount="-2" if="first-turn"/>
    </over-target>
    <home-bound title="The listeners break a call sign">
      <effect kind="intel" amount="1"/>
    </home-bound>
  </event>
  <event id="allied-coastwatchers" name="Coastwatchers" origin="sortie" side="allies">
    <target-bound title="A warning from the hills">
      <effect kind="center-bandits" amount="-1"/>
    </target-bound>
    <over-target title="The scout marks the guns">
      <effect kind="sites" amount="-1" where="anywhere"/>
    </over-target>
    <home-bound title="A downed crew is picked up">
      <effect kind="stress" amount="-1" who="squadron"/>
    </home-bound>
  </event>
  <event id="allied-thach-weave" name="Thach Weave" origin="sortie" side="allies">
    <target-bound title="Wingtip to wingtip">
      <effect kind="bandit-attack" amount="-1" if="escort"/>
      <effect kind="defensive-fire" amount="1"/>
    </target-bound>
    <over-target title="The flight fights as one">
      <effect kind="maneuver" amount="1"/>
      <effect kind="suppression" amount="1"/>
    </over-target>
    <home-bound title="Lessons over supper">
      <effect kind="xp" amount="1"/>
    </home-bound>
  </event>
  <event id="allied-washing-machine-charlie" name="Washing Machine Charlie" origin="sortie"
         side="allies">
    <target-bound title="No sleep before the mission">
      <effect kind="stress" amount="1"/>
    </target-bound>
    <over-target title="Tired eyes">
      <effect kind="air-attack" amount="-1"/>
    </over-target>
    <home-bound title="Bombs fall among the parked aircraft">
      <effect kind="maintenance" amount="1" who="random"/>
      <effect kind="tire-crew"/>
    </home-bound>
  </event>
  <event id="allied-seabees" name="Seabees" origin="sortie" side="allies">
    <target-bound title="Tuned to perfection">
      <effect kind="maneuver" amount="1"/>
    </target-bound>
    <over-target title="The patches hold">
      <effect kind="site-attack" amount="-2" if="damaged"/>
      <effect kind="bandit-attack" amount="-2" if="damaged"/>
    </over-target>
    <home-bound title="The runway is mended overnight">
      <effect kind="so" amount="1"/>
      <effect kind="stress" amount="-1" who="random"/>
    </home-bound>
  </event>
  <event id="allied-duds" name="Duds" origin="sortie" side="allies">
    <target-bound title="A load falls into the sea">
      <effect kind="lose-weapon" who="random" if="bomber"/>
    </target-bound>
    <over-target title="Torpedoes run deep">
      <effect kind="ground-attack" amount="-2" if="torpedoes"/>
      <effect kind="ground-attack" amount="-1" if="bombs"/>
    </over-target>
    <home-bound title="The armorers work all night">
      <effect kind="tire-crew"/>
    </home-bound>
  </event>
  <event id="allied-fever" name="Fever" origin="sortie" side="allies">
    <target-bound title="Fever in the cockpit">
      <effect kind="stress" amount="2" who="random"/>
    </target-bound>
    <over-target title="Tired eyes">
      <effect kind="speed" amount="-1"/>
    </over-target>
    <home-bound title="The doctor orders rest">
      <effect kind="stress" amount="-1" who="squadron" if="shaken"/>
    </home-bound>
  </event>
  <event id="allied-storm-front" name="Storm Front" origin="sortie" side="allies">
    <target-bound title="Through the thunderheads">
      <effect kind="mission-stress" amount="1"/>
    </target-bound>
    <over-target title="Rain hides everything">
      <effect kind="ground-attack" amount="-1"/>
      <effect kind="site-attack" amount="-2"/>
    </over-target>
    <home-bound title="Landing in a downpour">
      <effect kind="minor-damage" who="random"/>
    </home-bound>
  </event>
  <event id="allied-zeros-above" name="Zeros Above" origin="sortie" side="allies">
    <target-bound title="Bounced on the way">
      <effect kind="ambush" amount="1" site="stray-fighter"/>
    </target-bound>
    <over-target title="A patrol is waiting">
      <effect kind="bandits" amount="1" where="approach"/>
    </over-target>
    <home-bound title="A straggler is jumped">
      <effect kind="ambush" amount="1" site="stray-fighter" if="target-survived"/>
    </home-bound>
  </event>
  <event id="allied-dug-in" name="Dug In" origin="sortie" side="allies">
    <target-bound title="The enemy has had time to prepare">
      <effect kind="target-hits" amount="1"/>
    </target-bound>
    <over-target title="More guns than the map shows">
      <effect kind="sites" amount="1" where="center"/>
    </over-target>
    <home-bound title="Shot at from every cove">
      <effect kind="flak" amount="2" site="7-7mm"/>
    </home-bound>
  </event>
  <event id="allied-mail-call" name="Mail Call" origin="sortie" side="allies">
    <target-bound title="Mail before takeoff">
      <effect kind="stress" amount="-1"/>
    </target-bound>
    <over-target title="Something to live for">
      <effect kind="evasion-stress" amount="-1"/>
    </over-target>
    <home-bound title="Ice cream for everyone">
      <effect kind="stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="allied-arsenal-of-democracy" name="Arsenal of Democracy" origin="sortie" side="allies">
    <target-bound title="Fresh ammunition">
      <effect kind="air-attack" amount="1"/>
      <effect kind="ground-attack" amount="1" if="guns"/>
    </target-bound>
    <over-target title="Friends dive into the fight">
      <effect kind="bandits" amount="-1" where="center"/>
    </over-target>
    <home-bound title="A supply ship gets through">
      <effect kind="so" amount="2"/>
      <effect kind="reinforcements" amount="1"/>
    </home-bound>
  </event>
  <event id="allied-picket-line" name="Picket Line" origin="sortie" side="allies">
    <target-bound title="A picket ship opens fire">
      <effect kind="flak" amount="1" site="25mm"/>
    </target-bound>
    <over-target title="The gunners are waiting">
      <effect kind="site-attack" amount="2" if="first-turn"/>
    </over-target>
    <home-bound title="Back over the picket">
      <effect kind="flak" amount="1" site="13mm"/>
    </home-bound>
  </event>
  <event id="allied-headwinds" name="Headwinds" origin="sortie" side="allies">
    <target-bound title="Burning fuel too fast">
      <effect kind="turns" amount="-1"/>
    </target-bound>
    <over-target title="The wind scatters the bombs">
      <effect kind="ground-attack" amount="-1" if="bombs high"/>
    </over-target>
    <home-bound title="Home on the last drops">
      <effect kind="stress" amount="1"/>
    </home-bound>
  </event>
  <event id="allied-press-corps" name="Press Corps" origin="sortie" side="allies">
    <target-bound title="A cameraman rides along">
      <effect kind="mission-vp" amount="1"/>
      <effect kind="stress" amount="1" who="chosen"/>
    </target-bound>
    <over-target title="Showing off for the newsreel">
      <effect kind="ground-attack" amount="1"/>
      <effect kind="site-attack" amount="1"/>
    </over-target>
    <home-bound title="Front-page news">
      <effect kind="so" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="allied-photo-recon" name="Photo Recon" origin="sortie" side="allies">
    <target-bound title="Every gun is on the map">
      <effect kind="ground-attack" amount="2" if="at-site"/>
    </target-bound>
    <over-target title="Fuel lies in the open">
      <effect kind="target-hits" amount="-2"/>
    </over-target>
    <home-bound title="The photographs are perfect">
      <effect kind="recon" amount="1"/>
    </home-bound>
  </event>
</pack>
