<?xml version="1.0" encoding="UTF-8"?>
<pack game="fulcrum" format="1">
  <event id="smoke-in-the-air" name="Smoke in the Air!" origin="rulebook">
    <target-bound title="A trail, curving this way">
      <effect kind="interception" amount="1" site="unseen-fighter"/>
    </target-bound>
    <over-target title="Everything fires at once">
      <effect kind="site-attack" amount="1" if="first-turn"/>
      <effect kind="bandit-attack" amount="1" if="first-turn"/>
    </over-target>
    <home-bound title="Two more, from behind">
      <effect kind="interception" amount="2" site="unseen-fighter"/>
    </home-bound>
  </event>
  <event id="baba-yagas-curse" name="Baba Yaga’s Curse" origin="rulebook">
    <target-bound title="Every warning lamp lights, for no reason">
      <effect kind="stress" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="A bomb hangs on its rack">
      <effect kind="lose-weapon" who="random"/>
    </over-target>
    <home-bound title="The gear will not come down">
      <effect kind="stress" amount="2" who="random"/>
    </home-bound>
  </event>
  <event id="broadband-jamming" name="Broadband Jamming" origin="rulebook">
    <target-bound title="The controller’s voice drowns">
      <effect kind="awareness" amount="-1" who="gci"/>
      <effect kind="air-attack" amount="-1" if="missiles"/>
    </target-bound>
    <over-target title="Their screens turn white">
      <effect kind="site-attack" amount="-1"/>
    </over-target>
    <home-bound title="Home by compass and stopwatch">
      <effect kind="stress" amount="1"/>
    </home-bound>
  </event>
  <event id="combat-search-and-rescue" name="Combat Search and Rescue" origin="rulebook">
    <target-bound title="A helicopter goes in under your cover">
      <effect kind="rescue"/>
    </target-bound>
    <over-target title="A beacon, faint but steady">
      <effect kind="rescue"/>
    </over-target>
    <home-bound title="A muddy figure waves from a clearing">
      <effect kind="rescue"/>
      <effect kind="rescue-roll" amount="2"/>
    </home-bound>
  </event>
  <event id="low-cloud" name="Low Cloud" origin="sortie">
    <target-bound title="A gray lid over the whole front">
      <effect kind="ground-attack" amount="-1" if="high"/>
      <effect kind="site-attack" amount="-1" if="high"/>
    </target-bound>
    <over-target title="The gunners see you against the overcast">
      <effect kind="site-attack" amount="1" if="low"/>
    </over-target>
    <home-bound title="Down through the murk, one by one">
      <effect kind="stress" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="perfect-visibility" name="Perfect Visibility" origin="sortie">
    <target-bound title="Not a cloud as far as the Atlantic">
      <effect kind="air-attack" amount="1"/>
      <effect kind="bandit-attack" amount="1"/>
    </target-bound>
    <over-target title="Every rivet is visible">
      <effect kind="ground-attack" amount="1" if="at-target"/>
    </over-target>
    <home-bound title="The runway shows from far away">
      <effect kind="stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="thunderheads" name="Thunderheads" origin="sortie">
    <target-bound title="The long way round">
      <effect kind="turns" amount="-1"/>
    </target-bound>
    <over-target title="Rain blinds the seekers">
      <effect kind="air-attack" amount="-1" if="missiles"/>
      <effect kind="bandit-attack" amount="-1"/>
    </over-target>
    <home-bound title="Lightning strikes a wing">
      <effect kind="stress" amount="1" who="random"/>
      <effect kind="so" amount="-1"/>
    </home-bound>
  </event>
  <event id="jet-stream" name="Jet Stream" origin="sortie">
    <target-bound title="The wind is behind you">
      <effect kind="turns" amount="1"/>
    </target-bound>
    <over-target title="You arrive before the warning">
      <effect kind="speed" amount="1" if="first-turn"/>
    </over-target>
    <home-bound title="Home on fumes">
      <effect kind="stress" amount="1" if="damaged"/>
      <effect kind="mission-stress" amount="1" if="target-survived"/>
    </home-bound>
  </event>
  <event id="hawk-belt" name="The Hawk Belt" origin="sortie">
    <target-bound title="The gap has been closed">
      <effect kind="flak" amount="2" site="hidden-battery"/>
    </target-bound>
    <over-target title="One more battery than the map shows">
      <effect kind="sites" amount="1" where="approach"/>
    </over-target>
    <home-bound title="They were waiting for your return">
      <effect kind="flak" amount="1" site="hidden-battery"/>
    </home-bound>
  </event>
  <event id="front-line" name="Over the Front Line" origin="sortie">
    <target-bound title="Both armies shoot at you">
      <effect kind="flak" amount="3" site="stray-burst"/>
    </target-bound>
    <over-target title="Smoke drifts across the target">
      <effect kind="ground-attack" amount="-1" if="land at-target"/>
    </over-target>
    <home-bound title="Tracer from a tree line">
      <effect kind="flak" amount="2" site="stray-burst"/>
    </home-bound>
  </event>
  <event id="wrong-codes" name="Yesterday’s Codes" origin="sortie">
    <target-bound title="Our own missiles rise">
      <effect kind="ambush" amount="1" site="own-defenses"/>
    </target-bound>
    <over-target title="Is that one of ours?">
      <effect kind="air-attack" amount="-1" if="first-turn"/>
      <effect kind="intercept" amount="-1"/>
    </over-target>
    <home-bound title="The airfield’s guns open up">
      <effect kind="ambush" amount="1" site="own-defenses"/>
      <effect kind="mission-xp" amount="1"/>
    </home-bound>
  </event>
  <event id="spetsnaz" name="Spetsnaz" origin="sortie">
    <target-bound title="A radar van burns in the woods">
      <effect kind="sites" amount="-1"/>
    </target-bound>
    <over-target title="A laser spot appears on the target">
      <effect kind="ground-attack" amount="1" if="bombs at-target"/>
    </over-target>
    <home-bound title="Friends behind the lines">
      <effect kind="rescue-roll" amount="3"/>
    </home-bound>
  </event>
  <event id="artillery" name="The God of War" origin="sortie">
    <target-bound title="A rocket barrage clears the lane">
      <effect kind="sites" amount="-2" where="approach"/>
    </target-bound>
    <over-target title="Shells are already falling">
      <effect kind="target-hits" amount="-1"/>
    </over-target>
    <home-bound title="The gunners send their thanks">
      <effect kind="infra" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="shoot-and-scoot" name="Shoot and Scoot" origin="sortie">
    <target-bound title="The batteries moved in the night">
      <effect kind="shift-sites" amount="2" where="pre-approach"/>
    </target-bound>
    <over-target title="They have closed ranks">
      <effect kind="shift-sites" amount="2" where="center"/>
    </over-target>
    <home-bound title="You mark their new positions">
      <effect kind="intel" amount="1"/>
    </home-bound>
  </event>
  <event id="outpost" name="Outpost" origin="sortie">
    <target-bound title="A launcher, far out in the fields">
      <effect kind="sites" amount="1" where="stand-off"/>
    </target-bound>
    <over-target title="A picket on the ridge">
      <effect kind="sites" amount="1" where="pre-approach"/>
    </over-target>
    <home-bound title="A parting shot">
      <effect kind="flak" amount="1" site="stray-burst"/>
    </home-bound>
  </event>
  <event id="sentry" name="Sentry on Station" origin="sortie">
    <target-bound title="They watched you take off">
      <effect kind="center-bandits" amount="2"/>
    </target-bound>
    <over-target title="Fighters are vectored in">
      <effect kind="bandits" amount="1" where="approach"/>
    </over-target>
    <home-bound title="They have your route on tape">
      <effect kind="intel" amount="-1"/>
    </home-bound>
  </event>
  <event id="alert-five" name="Alert Five" origin="sortie">
    <target-bound title="A patrol is already up">
      <effect kind="bandits" amount="1" where="pre-approach"/>
    </target-bound>
    <over-target title="More are taking off">
      <effect kind="turn-bandits" amount="1"/>
    </over-target>
    <home-bound title="One of them follows you">
      <effect kind="interception" amount="1" site="unseen-fighter"/>
    </home-bound>
  </event>
  <event id="diversion" name="Diversion" origin="sortie">
    <target-bound title="Another regiment draws them north">
      <effect kind="center-bandits" amount="-2"/>
    </target-bound>
    <over-target title="Their patrol runs short of fuel">
      <effect kind="bandits" amount="-1"/>
    </over-target>
    <home-bound title="The other regiment paid for it">
      <effect kind="so" amount="-1"/>
      <effect kind="stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="bird-strike" name="Bird Strike" origin="sortie">
    <target-bound title="A goose in the intake">
      <effect kind="turn-back" who="chosen"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="Gulls everywhere">
      <effect kind="air-attack" amount="-1" if="low"/>
      <effect kind="ground-attack" amount="-1" if="low"/>
    </over-target>
    <home-bound title="Feathers and broken glass">
      <effect kind="damage" who="random"/>
    </home-bound>
  </event>
  <event id="friday-engine" name="Built on a Friday" origin="sortie">
    <target-bound title="A turbine sheds a blade">
      <effect kind="damage" who="random"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="The sight goes dark">
      <effect kind="air-attack" amount="-1" if="guns"/>
      <effect kind="ground-attack" amount="-1" if="guns"/>
      <effect kind="awareness" amount="-1" who="random"/>
    </over-target>
    <home-bound title="The factory sends spares, and an apology">
      <effect kind="so" amount="2"/>
    </home-bound>
  </event>
  <event id="old-sergeant" name="The Old Sergeant" origin="sortie">
    <target-bound title="He tuned the jammers himself">
      <effect kind="decoy" amount="2"/>
    </target-bound>
    <over-target title="He harmonized the guns">
      <effect kind="air-attack" amount="2" if="guns"/>
      <effect kind="ground-attack" amount="2" if="guns"/>
    </over-target>
    <home-bound title="He has kept some of the radar coolant">
      <effect kind="stress" amount="-2" who="chosen"/>
    </home-bound>
  </event>
  <event id="good-vector" name="A Perfect Vector" origin="sortie">
    <target-bound title="The controller is at his best">
      <effect kind="awareness" amount="1" who="gci"/>
      <effect kind="intercept" amount="1"/>
    </target-bound>
    <over-target title="Out of the sun">
      <effect kind="air-attack" amount="2" if="first-turn"/>
    </over-target>
    <home-bound title="Talked down like a feather">
      <effect kind="xp" amount="1" who="gci"/>
    </home-bound>
  </event>
  <event id="power-cut" name="Power Cut" origin="sortie">
    <target-bound title="The bunker goes dark">
      <effect kind="stress" amount="2" who="gci"/>
      <effect kind="intercept" amount="-1"/>
    </target-bound>
    <over-target title="Nobody calls the break">
      <effect kind="bandit-attack" amount="1"/>
    </over-target>
    <home-bound title="No runway lights">
      <effect kind="stress" amount="1" if="shaken"/>
      <effect kind="stress" amount="1" who="gci"/>
    </home-bound>
  </event>
  <event id="radio-silence" name="Radio Silence" origin="sortie">
    <target-bound title="Not a word since take-off">
      <effect kind="site-attack" amount="-2" if="first-turn"/>
      <effect kind="bandit-attack" amount="-2" if="first-turn"/>
    </target-bound>
    <over-target title="No one can call for help">
      <effect kind="suppression" amount="-2"/>
    </over-target>
    <home-bound title="They never knew where you came from">
      <effect kind="intel" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="flying-as-one" name="Flying as One" origin="sortie">
    <target-bound title="The formation might be welded together">
      <effect kind="suppression" amount="2"/>
    </target-bound>
    <over-target title="Each covers the next">
      <effect kind="evasion-stress" amount="-1"/>
    </over-target>
    <home-bound title="A low pass over the mess">
      <effect kind="stress" amount="-1" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="second-wind" name="Second Wind" origin="sortie">
    <target-bound title="Somebody starts to sing">
      <effect kind="stress" amount="-1"/>
    </target-bound>
    <over-target title="Suddenly it is all quite simple">
      <effect kind="awareness" amount="1" who="chosen"/>
    </over-target>
    <home-bound title="Steam and birch twigs are waiting">
      <effect kind="mission-stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="new-frequencies" name="New Frequencies" origin="sortie">
    <target-bound title="They have retuned everything">
      <effect kind="decoy" amount="-2"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="Wartime modes">
      <effect kind="site-attack" amount="1"/>
      <effect kind="decoy" amount="-1"/>
    </over-target>
    <home-bound title="Your recorders caught it all">
      <effect kind="so" amount="1"/>
      <effect kind="intel" amount="1"/>
    </home-bound>
  </event>
  <event id="agent" name="A Friend at Headquarters" origin="sortie">
    <target-bound title="You have their duty roster">
      <effect kind="center-bandits" amount="-1"/>
      <effect kind="sites" amount="-1" where="center"/>
    </target-bound>
    <over-target title="The weak spot is just where she said">
      <effect kind="ground-attack" amount="2" if="first-turn at-target"/>
    </over-target>
    <home-bound title="She has missed two meetings">
      <effect kind="intel" amount="-1"/>
      <effect kind="mission-xp" amount="1"/>
    </home-bound>
  </event>
  <event id="camouflage" name="Plywood and Nets" origin="sortie">
    <target-bound title="The photographs were of dummies">
      <effect kind="target-hits" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="Half of the guns are drainpipes">
      <effect kind="ground-attack" amount="1" if="at-site"/>
      <effect kind="sites" amount="-1" where="center"/>
    </over-target>
    <home-bound title="The staff doubts your claim">
      <effect kind="mission-vp" amount="-1"/>
    </home-bound>
  </event>
  <event id="marshal" name="The Marshal Is Watching" origin="sortie">
    <target-bound title="He has asked for this one by name">
      <effect kind="mission-vp" amount="1"/>
      <effect kind="mission-stress" amount="1"/>
    </target-bound>
    <over-target title="Nobody dares to break away">
      <effect kind="evasion-stress" amount="1"/>
      <effect kind="air-attack" amount="1"/>
    </over-target>
    <home-bound title="He is waiting on the apron">
      <effect kind="loyalty" amount="1" if="target-destroyed"/>
      <effect kind="loyalty" amount="-1" if="target-survived"/>
    </home-bound>
  </event>
  <event id="film-crew" name="Film Crew" origin="sortie">
    <target-bound title="Take off again, for the camera">
      <effect kind="turns" amount="-1"/>
      <effect kind="so" amount="2"/>
    </target-bound>
    <over-target title="Everyone wants to be in the picture">
      <effect kind="air-attack" amount="1" if="at-bandit"/>
      <effect kind="bandit-attack" amount="1" if="high"/>
    </over-target>
    <home-bound title="A hero on the evening news">
      <effect kind="xp" amount="2" who="chosen" if="target-destroyed"/>
    </home-bound>
  </event>
  <event id="first-team" name="Their First Team" origin="sortie">
    <target-bound title="These ones have been to school in the desert">
      <effect kind="bandit-attack" amount="1"/>
      <effect kind="mission-xp" amount="1"/>
    </target-bound>
    <over-target title="They split, and come from both sides">
      <effect kind="bandits" amount="2" where="stand-off"/>
    </over-target>
    <home-bound title="Much to discuss over supper">
      <effect kind="xp" amount="1" who="random"/>
    </home-bound>
  </event>
  <event id="reservists" name="Reservists" origin="sortie">
    <target-bound title="Their crews were called up yesterday">
      <effect kind="site-attack" amount="-1"/>
    </target-bound>
    <over-target title="Their pilots hang back">
      <effect kind="bandit-attack" amount="-2"/>
    </over-target>
    <home-bound title="Nobody gives chase">
      <effect kind="mission-stress" amount="-1"/>
    </home-bound>
  </event>
  <event id="cratered-runway" name="Cratered Runway" origin="sortie">
    <target-bound title="A take-off from the grass shakes something loose">
      <effect kind="lose-weapon" who="chosen"/>
    </target-bound>
    <over-target title="The reserve fuel is needed elsewhere">
      <effect kind="turns" amount="-1"/>
    </over-target>
    <home-bound title="You land on the autobahn">
      <effect kind="so" amount="-2"/>
    </home-bound>
  </event>
  <event id="fog-bank" name="Fog Bank" origin="sortie">
    <target-bound title="It hides you all the way in">
      <effect kind="site-attack" amount="-1" if="low"/>
      <effect kind="intercept" amount="-1"/>
    </target-bound>
    <over-target title="Only mastheads and steeples show">
      <effect kind="ground-attack" amount="-2" if="naval high at-target"/>
      <effect kind="ground-attack" amount="-1" if="land high at-target"/>
    </over-target>
    <home-bound title="The helicopters cannot fly">
      <effect kind="rescue-roll" amount="-2"/>
    </home-bound>
  </event>
  <event id="lucky-day" name="Lucky Day" origin="sortie">
    <target-bound title="An extra tanker truck turns up">
      <effect kind="so" amount="1"/>
      <effect kind="stress" amount="-1" who="random"/>
    </target-bound>
    <over-target title="You catch them looking the other way">
      <effect kind="speed" amount="1"/>
    </over-target>
    <home-bound title="The photographs are better than your report">
      <effect kind="vp" amount="1" if="target-destroyed"/>
    </home-bound>
  </event>
</pack>
