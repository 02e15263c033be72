<?xml version="1.0" encoding="UTF-8"?>
<pack game="mustangs" format="1">
  <!-- United States -->
  <fighter id="p-51d" name="P-51D Mustang" origin="rulebook" side="allies" points="13" guns="6"
           ammunition="7" defense="4" engine="inline" high-power="true" level-speed="5"
           dive-speed="6" ceiling="8" canopy="true" loop="tan-triangle" roll="white-diamond"
           turn="green-shield" picture="p-51">
    <text>Six guns, a bubble canopy and the range to take them anywhere. The counter also stands for
      the P-51K.</text>
  </fighter>
  <fighter id="p-51h" name="P-51H Mustang" origin="rulebook" side="allies" variant-of="p-51d"
           points="13" guns="6" ammunition="6" defense="4" engine="inline" high-power="true"
           level-speed="5" dive-speed="6" ceiling="8" canopy="true" loop="green-shield"
           roll="white-diamond" turn="green-shield">
    <text>A lightened Mustang that came too late for the war.</text>
  </fighter>
  <fighter id="p-51b" name="P-51B Mustang" origin="rulebook" side="allies" points="11" guns="5"
           ammunition="7" defense="4" engine="inline" high-power="true" level-speed="5"
           dive-speed="6" ceiling="8" loop="green-shield" roll="white-diamond" turn="green-shield"
           picture="p-51">
    <text>The Merlin made it fast, but it has only four guns and a framed hood. The counter also
      stands for the P-51C.</text>
  </fighter>
  <fighter id="p-47d" name="P-47D Thunderbolt" origin="rulebook" side="allies" points="13"
           guns="7" ammunition="7" defense="5" engine="radial" level-speed="5" dive-speed="6"
           ceiling="8" canopy="true" loop="tan-triangle" roll="white-diamond" turn="tan-triangle"
           picture="p-47">
    <text>Seven tons that dive like a safe and come home full of holes. The counter also stands for
      the P-47G.</text>
  </fighter>
  <fighter id="p-47m" name="P-47M Thunderbolt" origin="rulebook" side="allies" variant-of="p-47d"
           points="13" guns="7" ammunition="8" defense="5" engine="radial" level-speed="5"
           dive-speed="6" ceiling="8" canopy="true" loop="tan-triangle" roll="white-diamond"
           turn="green-shield">
    <text>A sprinter, built in small numbers and flown from England.</text>
  </fighter>
  <fighter id="p-47n" name="P-47N Thunderbolt" origin="rulebook" side="allies" variant-of="p-47d"
           points="13" guns="7" ammunition="7" defense="5" engine="radial" level-speed="5"
           dive-speed="6" ceiling="8" canopy="true" loop="tan-triangle" roll="white-diamond"
           turn="green-shield">
    <text>A longer wing, full of fuel for the distances of the Pacific.</text>
  </fighter>
  <fighter id="p-47c" name="P-47C Thunderbolt" origin="rulebook" side="allies" points="13"
           guns="7" ammunition="8" defense="5" engine="radial" level-speed="5" dive-speed="6"
           ceiling="8" loop="tan-triangle" roll="white-diamond" turn="tan-triangle"
           picture="p-47">
    <text>The razorback: eight guns, and a spine that hides whatever is behind. The counter also
      stands for the P-47B.</text>
  </fighter>
  <fighter id="p-38l" name="P-38L Lightning" origin="rulebook" side="allies" points="13" guns="6"
           ammunition="8" defense="5" engine="inline" twin-engine="true" high-power="true"
           level-speed="4" dive-speed="5" ceiling="8" canopy="true" loop="green-shield"
           roll="green-shield" turn="green-shield" picture="p-38">
    <text>All its guns are in the nose, and it has a second engine to get home on.</text>
  </fighter>
  <fighter id="f4u-1a" name="F4U-1A Corsair" origin="rulebook" side="allies" points="12" guns="6"
           ammunition="8" defense="4" engine="radial" level-speed="5" dive-speed="6" ceiling="7"
           loop="green-shield" roll="white-diamond" turn="green-shield" picture="f4u">
    <text>A bent wing under a huge propeller. It is fast, and quick to roll.</text>
  </fighter>
  <fighter id="f4u-1c" name="F4U-1C Corsair" origin="rulebook" side="allies" variant-of="f4u-1a"
           points="13" guns="8" ammunition="5" defense="4" engine="radial" level-speed="5"
           dive-speed="6" ceiling="7" loop="green-shield" roll="white-diamond" turn="green-shield">
    <text>Four cannon take the place of the six machine guns.</text>
  </fighter>
  <fighter id="f6f-3" name="F6F-3 Hellcat" origin="rulebook" side="allies" points="12" guns="5"
           ammunition="8" defense="5" engine="radial" level-speed="4" dive-speed="5" ceiling="7"
           loop="green-shield" roll="green-shield" turn="green-shield" picture="f6f">
    <text>Sturdy and forgiving, it looks after a pilot who has much to learn.</text>
  </fighter>

  <!-- Germany -->
  <fighter id="fw-190d-9" name="FW-190D-9" origin="rulebook" side="axis" points="13" guns="6"
           ammunition="6" defense="4" engine="inline" high-power="true" level-speed="5"
           dive-speed="6" ceiling="8" canopy="true" loop="green-shield" roll="red-circle"
           turn="green-shield" picture="fw-190d">
    <text>The long-nosed Dora, which can meet a Mustang on even terms.</text>
  </fighter>
  <fighter id="fw-190a-8" name="FW-190A-8" origin="rulebook" side="axis" points="12" guns="8"
           ammunition="5" defense="4" engine="radial" level-speed="4" dive-speed="6" ceiling="6"
           canopy="true" loop="tan-triangle" roll="white-diamond" turn="tan-triangle"
           picture="fw-190a">
    <text>Armed to break up bombers. It rolls fast, but it turns wide and fades at
      height.</text>
  </fighter>
  <fighter id="fw-190a-5" name="FW-190A-5" origin="rulebook" side="axis" variant-of="fw-190a-8"
           points="12" guns="7" ammunition="6" defense="4" engine="radial" level-speed="4"
           dive-speed="6" ceiling="6" canopy="true" loop="tan-triangle" roll="white-diamond"
           turn="tan-triangle">
    <text>The earlier, more lightly armed Focke-Wulf. The counter also stands for the A-4 and
      A-6.</text>
  </fighter>
  <fighter id="me-109g-6" name="Me-109G-6" origin="rulebook" side="axis" points="11" guns="6"
           ammunition="5" defense="3" engine="inline" high-power="true" level-speed="5"
           dive-speed="6" ceiling="7" loop="white-diamond" roll="white-diamond"
           turn="white-diamond" picture="me-109">
    <text>The Gustav is small and cramped, and still climbs with the best.</text>
  </fighter>
  <fighter id="me-109g-10" name="Me-109G-10" origin="rulebook" side="axis" variant-of="me-109g-6"
           points="12" guns="7" ammunition="4" defense="3" engine="inline" high-power="true"
           level-speed="5" dive-speed="6" ceiling="7" loop="white-diamond" roll="white-diamond"
           turn="white-diamond">
    <text>A heavier cannon, with few rounds for it. The counter also stands for the K-2 and
      K-4.</text>
  </fighter>
  <fighter id="me-262" name="Me-262-1a" origin="rulebook" side="axis" points="14" guns="10"
           ammunition="4" defense="4" engine="jet" twin-engine="true" level-speed="6"
           dive-speed="6" ceiling="7" canopy="true" loop="tan-triangle" roll="green-shield"
           turn="tan-triangle" picture="me-262">
    <text>Nothing catches it and little survives its cannon, but it needs half the sky to
      turn.</text>
  </fighter>

  <!-- Japan -->
  <fighter id="a6m5a" name="A6M5a Zeke" origin="rulebook" side="axis" points="11" guns="5"
           ammunition="6" defense="3" engine="radial" level-speed="4" dive-speed="4" ceiling="7"
           canopy="true" loop="white-diamond" roll="green-shield" turn="red-circle"
           picture="a6m5">
    <text>It turns inside anything that flies, and pays for that with its armor.</text>
  </fighter>
  <fighter id="a6m5" name="A6M5 Zeke" origin="rulebook" side="axis" variant-of="a6m5a" points="10"
           guns="4" ammunition="6" defense="3" engine="radial" level-speed="4" dive-speed="4"
           ceiling="7" canopy="true" loop="white-diamond" roll="green-shield" turn="red-circle">
    <text>The first Model 52, with drum-fed cannon.</text>
  </fighter>
  <fighter id="a6m5c" name="A6M5c Zeke" origin="rulebook" side="axis" variant-of="a6m5a"
           points="11" guns="6" ammunition="5" defense="3" engine="radial" level-speed="4"
           dive-speed="4" ceiling="7" canopy="true" loop="white-diamond" roll="green-shield"
           turn="red-circle">
    <text>The Model 52c adds heavy machine guns to the wings.</text>
  </fighter>
  <fighter id="n1k1-jb" name="N1K1-Jb George" origin="rulebook" side="axis" points="13" guns="7"
           ammunition="6" defense="4" engine="radial" high-power="true" level-speed="4"
           dive-speed="5" ceiling="7" canopy="true" loop="tan-triangle" roll="green-shield"
           turn="white-diamond" picture="n1kj">
    <text>A floatplane turned land fighter, with four cannon and flaps that tighten a turn by
      themselves.</text>
  </fighter>
  <fighter id="ki-84-ia" name="Ki.84-Ia Frank" origin="rulebook" side="axis" points="12" guns="8"
           ammunition="6" defense="3" engine="radial" high-power="true" level-speed="4"
           dive-speed="5" ceiling="7" canopy="true" loop="white-diamond" roll="white-diamond"
           turn="white-diamond" picture="ki-84">
    <text>The army’s best fighter, whenever its engine gives what it should.</text>
  </fighter>
  <fighter id="ki-84-ib" name="Ki.84-Ib Frank" origin="rulebook" side="axis" variant-of="ki-84-ia"
           points="12" guns="8" ammunition="5" defense="3" engine="radial" high-power="true"
           level-speed="4" dive-speed="5" ceiling="7" canopy="true" loop="white-diamond"
           roll="white-diamond" turn="white-diamond">
    <text>Cannon replace the guns over the engine, and run dry sooner.</text>
  </fighter>
  <fighter id="ki-84-ic" name="Ki.84-Ic Frank" origin="rulebook" side="axis" variant-of="ki-84-ia"
           points="13" guns="9" ammunition="4" defense="3" engine="radial" high-power="true"
           level-speed="4" dive-speed="5" ceiling="7" canopy="true" loop="white-diamond"
           roll="white-diamond" turn="white-diamond">
    <text>A rare bomber destroyer, with two 30 mm cannon in the wings.</text>
  </fighter>
</pack>
