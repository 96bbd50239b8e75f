<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gpa-agent</artifactId>
  <name>gpa-agent</name>
  <description>A Java agent that profiles an unchanged LWJGL program.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-gl</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-report</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
