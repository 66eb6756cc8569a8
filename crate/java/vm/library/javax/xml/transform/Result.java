package javax.xml.transform;

public interface Result {}
