<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="indoor" tilewidth="16" tileheight="16" tilecount="192" columns="16">
 <image source="indoor.png" width="256" height="192"/>
 <tile id="90">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="92" duration="1300"/>
   <frame tileid="95" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="97" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="95" duration="100"/>
  </animation>
 </tile>
 <tile id="93">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="93" duration="2100"/>
   <frame tileid="95" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="97" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="95" duration="100"/>
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="94" duration="2900"/>
   <frame tileid="95" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="97" duration="100"/>
   <frame tileid="96" duration="100"/>
   <frame tileid="95" duration="100"/>
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="ice" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="ledge" value="down"/>
  </properties>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="1500"/>
   <frame tileid="108" duration="220"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="2300"/>
   <frame tileid="110" duration="220"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="160"/>
   <frame tileid="117" duration="160"/>
   <frame tileid="118" duration="160"/>
  </animation>
 </tile>
</tileset>
