<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>gpa-api</artifactId>
  <name>gpa-api</name>
  <description>The vendor-neutral API: contexts, counters, sessions and the frame profiler.</description>

  <dependencies>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>counter-defs</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
