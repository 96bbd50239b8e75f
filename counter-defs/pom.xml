<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>counter-defs</artifactId>
  <name>counter-defs</name>
  <description>What each counter means, and the events and formulas of each GPU family.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>
</project>
