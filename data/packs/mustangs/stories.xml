<?xml version="1.0" encoding="UTF-8"?>
<pack game="mustangs" format="1">
  <scenario id="rabaul-1944" name="Rabaul" origin="sortie" selection="given" start="given"
            territory="axis" rules="pilot-quality variants">
    <text>January 1944. Corsairs sweep over the harbor to draw the defenders up, and the Zekes are
      glad to come. Keep your speed, or make them lose theirs.</text>
    <unit fighter="f4u-1a" quality="average" q="0" r="-5" facing="south" altitude="5" speed="5"/>
    <unit fighter="f4u-1a" quality="average" q="2" r="-6" facing="south" altitude="5" speed="5"/>
    <unit fighter="a6m5" quality="experienced" q="0" r="5" facing="north" altitude="4" speed="3"/>
    <unit fighter="a6m5" quality="experienced" q="-2" r="6" facing="north" altitude="4" speed="3"/>
  </scenario>
  <scenario id="big-week-1944" name="Big Week" origin="sortie" selection="given" start="given"
            territory="axis" rules="pilot-quality ammunition">
    <text>February 1944. The bombers are bound for the aircraft factories, and two Thunderbolts drop
      on the Focke-Wulfs that are forming up against them.</text>
    <unit fighter="p-47c" quality="average" q="-5" r="0" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="p-47c" quality="average" q="-6" r="2" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="fw-190a-8" quality="experienced" q="2" r="2" facing="north" altitude="5"
          speed="4"/>
    <unit fighter="fw-190a-8" quality="average" q="4" r="2" facing="north" altitude="5" speed="4"/>
  </scenario>
  <scenario id="berlin-1944" name="Berlin" origin="sortie" selection="given" start="given"
            territory="axis" rules="pilot-quality larger-games ammunition breaking-contact">
    <text>March 1944. For the first time the escorts go all the way to the capital. Four Mustangs,
      four Gustavs, and a long way home.</text>
    <unit fighter="p-51b" quality="experienced" q="-5" r="1" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="p-51b" quality="average" q="-6" r="3" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="p-51b" quality="average" q="-5" r="-1" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="p-51b" quality="average" q="-5" r="-3" facing="south-east" altitude="6"
          speed="4"/>
    <unit fighter="me-109g-6" quality="experienced" q="5" r="-1" facing="north-west" altitude="6"
          speed="4"/>
    <unit fighter="me-109g-6" quality="average" q="6" r="-3" facing="north-west" altitude="6"
          speed="4"/>
    <unit fighter="me-109g-6" quality="average" q="5" r="1" facing="north-west" altitude="5"
          speed="4"/>
    <unit fighter="me-109g-6" quality="inexperienced" q="5" r="3" facing="north-west" altitude="5"
          speed="4"/>
  </scenario>
  <scenario id="philippine-sea-1944" name="The Philippine Sea" origin="sortie" selection="given"
            start="given" territory="allied"
            rules="pilot-quality larger-games specific-hits bailing-out">
    <text>June 1944. Radar has put two Hellcats above a raid on the carriers. The Zekes have the
      numbers, but only their leader has seen combat.</text>
    <unit fighter="f6f-3" quality="experienced" q="5" r="-3" facing="south-west" altitude="5"
          speed="4"/>
    <unit fighter="f6f-3" quality="experienced" q="6" r="-2" facing="south-west" altitude="5"
          speed="4"/>
    <unit fighter="a6m5a" quality="average" q="-3" r="1" facing="south-east" altitude="4"
          speed="3"/>
    <unit fighter="a6m5a" quality="green" q="-4" r="3" facing="south-east" altitude="4" speed="3"/>
    <unit fighter="a6m5a" quality="green" q="-4" r="0" facing="south-east" altitude="4" speed="3"/>
  </scenario>
  <scenario id="ormoc-bay-1944" name="Ormoc Bay" origin="sortie" selection="given" start="given"
            territory="neutral" rules="pilot-quality spotting sun wingmen">
    <text>November 1944. Lightnings go after a convoy bound for Leyte, and find Franks above it,
      somewhere in the glare.</text>
    <unit fighter="p-38l" quality="average" q="0" r="5" facing="north" altitude="3" speed="4"/>
    <unit fighter="p-38l" quality="average" q="2" r="4" facing="north" altitude="3" speed="4"/>
    <unit fighter="ki-84-ia" quality="average" q="0" r="-5" facing="south" altitude="4" speed="4"/>
    <unit fighter="ki-84-ia" quality="average" q="-2" r="-4" facing="south" altitude="4" speed="4"/>
  </scenario>
  <scenario id="bodenplatte-1945" name="Bodenplatte" origin="sortie" selection="given"
            start="given" territory="allied" rules="pilot-quality specific-hits bailing-out">
    <text>New Year’s Day 1945. Two Mustangs have barely raised their wheels when the raid comes over
      the airfield. The attackers have the speed, and little training.</text>
    <unit fighter="p-51d" quality="experienced" q="0" r="0" facing="north" altitude="1" speed="3"/>
    <unit fighter="p-51d" quality="experienced" q="2" r="0" facing="north" altitude="1" speed="3"/>
    <unit fighter="fw-190d-9" quality="average" q="6" r="-5" facing="south-west" altitude="2"
          speed="5"/>
    <unit fighter="fw-190d-9" quality="inexperienced" q="7" r="-4" facing="south-west"
          altitude="2" speed="5"/>
  </scenario>
  <scenario id="remagen-1945" name="Remagen" origin="sortie" selection="given" start="given"
            territory="neutral" rules="pilot-quality ammunition head-on">
    <text>March 1945. Jets are sent against the bridge over the Rhine. The Thunderbolts on patrol
      have height to trade, and may get only one pass.</text>
    <unit fighter="p-47d" quality="average" q="-4" r="-1" facing="south-east" altitude="5"
          speed="4"/>
    <unit fighter="p-47d" quality="average" q="-5" r="1" facing="south-east" altitude="5"
          speed="4"/>
    <unit fighter="me-262" quality="average" q="6" r="0" facing="north-west" altitude="3"
          speed="5"/>
    <unit fighter="me-262" quality="average" q="7" r="-2" facing="north-west" altitude="3"
          speed="5"/>
  </scenario>
  <scenario id="matsuyama-1945" name="Matsuyama" origin="sortie" selection="given" start="given"
            territory="axis" rules="pilot-quality specific-hits bailing-out ammunition">
    <text>March 1945. Carrier pilots who have come to expect beginners meet a wing of veterans in
      Georges over the Inland Sea.</text>
    <unit fighter="f6f-3" quality="average" q="0" r="5" facing="north" altitude="4" speed="4"/>
    <unit fighter="f6f-3" quality="average" q="2" r="4" facing="north" altitude="4" speed="4"/>
    <unit fighter="f4u-1a" quality="average" q="-3" r="6" facing="north" altitude="4" speed="4"/>
    <unit fighter="n1k1-jb" quality="ace" q="0" r="-5" facing="south" altitude="5" speed="4"/>
    <unit fighter="n1k1-jb" quality="experienced" q="-2" r="-4" facing="south" altitude="5"
          speed="4"/>
  </scenario>
</pack>
