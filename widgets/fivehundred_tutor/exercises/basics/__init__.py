"""The pack, the deal and a first hand."""
