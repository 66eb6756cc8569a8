package org.apache.hadoop.security;

/** Security is off, as it is by default, so a job has no tokens. */
public class Credentials {

    public Credentials() {}

    public int numberOfTokens() {
        return 0;
    }

    public int numberOfSecretKeys() {
        return 0;
    }
}
