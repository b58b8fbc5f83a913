// Package client talks to a Teahouse server.
//
// A [Client] is one player. It says hello, reconnects with backoff, and follows its tables again,
// after which each sends its whole state. So a program needs one loop: [Client.Read] a message, and
// answer a state that lists legal moves with [Client.Ask]. examples/bot is a complete one.
//
// A [Conn] is one socket and does nothing unasked, for tools and tests.
//
// The requests and messages are the types of package protocol, and [As] decodes into them.
package client
