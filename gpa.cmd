@echo off
rem Runs the gpa command from a clone on Windows, first building it if there is no jar.
rem After changing the sources, delete gpa-cli\target\gpa.jar.
setlocal
set "GPA_ROOT=%~dp0"
set "GPA_JAR=%GPA_ROOT%gpa-cli\target\gpa.jar"
set "GPA_JAVA=java"
if defined JAVA_HOME set "GPA_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%GPA_JAR%" goto run

echo gpa: building... 1>&2
pushd "%GPA_ROOT%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip=true -Prunnable-jar -pl gpa-cli -am package 1>&2
popd
if exist "%GPA_JAR%" goto run
echo gpa: the build failed. It needs JDK 17 or later, Maven 3.8 or later, and Maven's repository the first time. 1>&2
exit /b 2

:run
rem Java 24 and later warn about LWJGL's use of Unsafe, and earlier versions do not know the option that allows it.
"%GPA_JAVA%" -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow -jar "%GPA_JAR%" %*
exit /b %ERRORLEVEL%
