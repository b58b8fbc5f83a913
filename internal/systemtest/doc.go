// Package systemtest tests the built command from outside, with real processes, sockets and
// databases. Its tests wait on conditions and log how long they took; none asserts a speed.
package systemtest
