open module com.example.tests {
    requires io.github.gpa4j.mock;
    requires org.junit.jupiter.api;
}
