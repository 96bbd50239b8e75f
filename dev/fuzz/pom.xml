<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.gpa4j</groupId>
    <artifactId>gpa4j-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>fuzz</artifactId>
  <name>fuzz</name>
  <description>Jazzer targets for everything that gpa4j parses. Not published.</description>

  <properties>
    <unpublished>true</unpublished>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-gl</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-mock</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gpa4j</groupId>
      <artifactId>gpa-report</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- For scripts/fuzz. The targets take plain bytes, so an ordinary build need not download Jazzer. -->
      <id>jazzer</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>build-classpath</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputFile>${project.build.directory}/classpath</outputFile>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
