#version 330 core
// The shadow pass writes depth alone.
void main() {}
