<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>gpa-mock</artifactId>
  <name>gpa-mock</name>
  <description>A scripted GPU for tests.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-api</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>counter-defs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
