// The stored report, whose figures are in the page itself.

showReport(embeddedData());
