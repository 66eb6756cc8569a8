package javax.xml.transform;

public interface Source {}
