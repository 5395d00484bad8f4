uint vote(bool c) {
  return __builtin_amdgcn_ballot_w32(c);
}

kernel void count(global uint *out, char c) {
  *out = vote(c);
}
