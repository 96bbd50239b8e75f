<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>gpa-bom</artifactId>
  <packaging>pom</packaging>
  <name>gpa-bom</name>
  <description>Keeps the gpa4j modules at one version.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>counter-defs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-agent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-cl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-gl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-mock</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gpa4j</groupId>
        <artifactId>gpa-report</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <pomElements>
            <dependencies>remove</dependencies>
            <dependencyManagement>keep</dependencyManagement>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
